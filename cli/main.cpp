// Runs the command that the arguments name, and turns whatever goes wrong into a message and an exit code.
#include <exception>
#include <new>
#include <stdexcept>
#include <string>

#include "failure.hpp"
#include "io/interrupt.hpp"
#include "io/output.hpp"
#include "settings.hpp"

namespace fewest::cli {
namespace {

Exit run(int count, const char* const* arguments) {
    try {
        const auto settings = read_arguments(count, arguments);
        const Exit code = settings ? settings->command(*settings) : Exit::settled;
        standard_output().flush();
        return code;
    } catch (const Failure&) {
        throw;
    } catch (const std::invalid_argument& refusal) {
        throw bad_usage(refusal.what());
    } catch (const Stopped& stop) {
        throw Failure(Exit::stopped, std::string("fewest: ") + stop.what());
    } catch (const std::bad_alloc&) {
        throw Failure(Exit::failed, "fewest: out of memory");
    } catch (const std::exception& error) {
        throw Failure(Exit::failed, std::string("fewest: ") + error.what());
    }
}

Exit announce(const Failure& failure) {
    if (const std::string message = failure.what(); !message.empty()) write_to_standard_error(message + '\n');
    return failure.code();
}

// Earlier answers go out before the message. If they cannot, that is the graver failure.
Exit end_with(const Failure& failure) {
    try {
        standard_output().flush();
    } catch (const Failure& lost_answers) {
        announce(failure);
        return announce(lost_answers);
    }
    return announce(failure);
}

}  // namespace
}  // namespace fewest::cli

int main(int count, char** arguments) {
    fewest::cli::handle_signals();
    auto code = fewest::cli::Exit::settled;
    try {
        code = fewest::cli::run(count, arguments);
    } catch (const fewest::cli::Failure& failure) {
        code = fewest::cli::end_with(failure);
    }
    if (fewest::cli::interrupted()) fewest::cli::end_interrupted();
    return static_cast<int>(code);
}
