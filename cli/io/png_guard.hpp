// Carries errors across libpng, which is C: it leaves by longjmp, and exceptions must not pass through it.
#pragma once

#include <png.h>

#include <csetjmp>
#include <exception>
#include <string>

namespace fewest::cli {

class PngGuard {
public:
    /// The handlers for png_create_read_struct and png_create_write_struct, with this guard as the error pointer.
    [[noreturn]] static void on_error(png_structp png, png_const_charp message) {
        of(png).message_ = message;
        png_longjmp(png, 1);
    }
    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    /// For the body of a callback: what `work` throws comes out of `call`.
    template <class Work>
    static void called_back(png_structp png, const Work& work) {
        try {
            work();
            return;
        } catch (...) {
            of(png).thrown_ = std::current_exception();
        }
        png_longjmp(png, 1);
    }

    /// Runs calls to libpng, which must hold no object with a destructor. False means an error of libpng's own.
    template <class Calls>
    [[nodiscard]] bool call(png_structp png, const Calls& calls) {
        if (setjmp(png_jmpbuf(png)) == 0) {
            calls();
            return true;
        }
        if (thrown_) std::rethrow_exception(thrown_);
        return false;
    }

    [[nodiscard]] const std::string& message() const noexcept { return message_; }

private:
    static PngGuard& of(png_structp png) { return *static_cast<PngGuard*>(png_get_error_ptr(png)); }

    std::string message_;
    std::exception_ptr thrown_;
};

}  // namespace fewest::cli
