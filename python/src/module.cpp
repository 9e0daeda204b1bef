// The extension module fewest._core.
#include <array>
#include <stdexcept>
#include <system_error>

#include "binding.hpp"
#include "io/png_input.hpp"

namespace fewest::python {
namespace {

// A message may quote bytes that are no UTF-8.
nb::object message_of(const std::exception& error) {
    return nb::bytes(error.what()).attr("decode")("utf-8", "replace");
}

void raise_input_error(const std::exception& error, std::optional<std::int64_t> line,
                       std::optional<std::int64_t> column) {
    const nb::object type = nb::module_::import_("fewest._errors").attr("InputError");
    PyErr_SetObject(type.ptr(), type(message_of(error), line, column).ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        raise_input_error(error, error.line(), error.column());
    } catch (const std::invalid_argument& error) {
        raise_input_error(error, std::nullopt, std::nullopt);
    } catch (const Stopped& stop) {
        // Ctrl-C raises its own exception, so this is the memory limit.
        PyErr_SetObject(PyExc_MemoryError, message_of(stop).ptr());
    } catch (const std::system_error& error) {
        PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code().value(), message_of(error)).ptr());
    }
}

void bind_worker(nb::module_& module) {
    nb::class_<Worker>(module, "Worker")
        .def("__init__",
             [](Worker* place, const nb::bytes& tables) {
                 const std::string_view view = view_of(tables);
                 const nb::gil_scoped_release unlocked;
                 new (place) Worker(view);
             })
        .def("run", [](const Worker& worker, const nb::bytes& task) {
            std::string answer(view_of(task));
            {
                const nb::gil_scoped_release unlocked;
                answer = worker.run(answer);
            }
            return bytes_of(answer);
        });
}

void bind_functions(nb::module_& module) {
    module.def("option_names", [](bool is_taps) {
        std::vector<std::string_view> names;
        for (const Key& key : keys_of(is_taps ? Puzzle::taps : Puzzle::removals)) {
            if (key.group != KeyGroup::level) names.push_back(key.name);
        }
        return names;
    });
    module.def("png_as_pbm", [](const nb::bytes& png) {
        const Source source = cli::png_as_pbm(source_of(view_of(png)));
        std::string pbm;
        std::array<char, 4096> buffer;
        while (const std::size_t size = source(buffer)) pbm.append(buffer.data(), size);
        return bytes_of(pbm);
    });
    module.def("write_file", [](const nb::bytes& path, const nb::bytes& data) {
        WholeFile file{std::string(view_of(path))};
        file.write(view_of(data));
        file.commit(false);
    });
}

}  // namespace
}  // namespace fewest::python

NB_MODULE(_core, module) {
    // Objects that live until the interpreter ends are no leak worth a message.
    nanobind::set_leak_warnings(false);
    nanobind::register_exception_translator(fewest::python::translate);
    fewest::python::bind_answers(module);
    fewest::python::bind_requests(module);
    fewest::python::bind_worker(module);
    fewest::python::bind_functions(module);
}
