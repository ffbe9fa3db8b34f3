#pragma once

#include "app/python/foreign_array.h"
#include "gpu/worker/worker.h"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

// Between Python's values and Lampwork's.
namespace nanobind::detail {

template <>
struct type_caster<QString> {
    NB_TYPE_CASTER(QString, const_name("str"))

    bool from_python(handle source, uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept
    {
        Py_ssize_t size = 0;
        const char* text = PyUnicode_AsUTF8AndSize(source.ptr(), &size);
        if (!text)
            PyErr_Clear();
        value = QString::fromUtf8(text, size);
        return text != nullptr;
    }

    static handle from_cpp(const QString& text, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept
    {
        const QByteArray bytes = text.toUtf8();
        return PyUnicode_FromStringAndSize(bytes.constData(), bytes.size());
    }
};

} // namespace nanobind::detail

namespace lw {

namespace nb = nanobind;

using PythonArray = nb::ndarray<nb::ro>;

/// It is valid while the array lives. Throws ArrayError for what is no image.
ForeignArray foreignOf(const PythonArray& array, bool isBanded = false);
/// Both throw ArrayError. A target may overlap neither itself nor a source, of which the image is the first.
void requireOnePlace(const ForeignArray& image, const ForeignArray& other, const QString& keyword);
void requireFitTarget(const ForeignArray& target, const std::vector<ForeignArray>& sources);
/// Takes the GIL to call `make(height, width, channels, depth)`. The array lives on in `kept`.
ForeignArray makeTarget(nb::handle make, const ArrayLayout& wanted, PythonArray& kept);

nb::list listOf(const QStringList& texts);
nb::list listOf(const Diagnostics& diagnostics);
/// As lampwork/_core.pyi describes it.
nb::dict dictOf(const RunOutcome& outcome);

/// Without the GIL. An exception from a signal's handler, such as Ctrl+C's, kills the work and is passed on.
void runInterruptibly(const std::function<void(const Interruption&)>& work);

} // namespace lw
