#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/language/syntax_tree.h"

#include <map>
#include <set>

namespace lw {

/// A pointer into an image, or into what a helper function was given in place of one.
struct ImagePointer {
    /// The variable that holds its lw_Band.
    QString band;
    TypePtr element;
    /// In OpenCL C, an expression of its type that has no effects.
    QString sample;
};

/// Every place where a native kernel's code reads or writes through a pointer into one of its images.
struct ImageAccesses {
    struct Access {
        enum class Form { Element, Pointer, Vector };

        /// `tokens` are `p[i]`, the `p` of `*p`, or the `offset, p` of a call such as vload4.
        Form form = Form::Element;
        TokenRange tokens;
        ImagePointer pointer;
        /// Of a Vector: the function's name, and the comma before the pointer.
        QString function;
        size_t comma = 0;
    };

    /// One within another comes first.
    std::vector<Access> accesses;
    /// The positions of the parameters by which each helper function is given images.
    std::map<QString, std::set<size_t>> parameters;
    /// The bands that go with those, by the token that a call starts at and then by position.
    std::map<size_t, std::map<size_t, QString>> passed;
};

inline QString bandOfArgument(const QString& name)
{
    return "lw_at_" + name;
}

inline QString bandOfParameter(size_t position)
{
    return "lw_in_" + QString::number(position);
}

/// Reads all the code, whichever way it runs. Throws SourceError where a pointer goes out of sight.
ImageAccesses imageAccessesOf(const Kernel& kernel);

} // namespace lw
