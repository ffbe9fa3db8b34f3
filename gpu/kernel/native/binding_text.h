#pragma once

#include "gpu/kernel/native/binding_data.h"

namespace lw {

/// One line of JSON, with a hash of the code, annotations, kernel and `--bind` words that `declared` is of.
QString textOf(const BindingData& data, const Binding& declared);

/// Nothing for a text that is damaged, of another version or of other code. Throws SourceError for a damaged
/// expression.
std::optional<BindingData> bindingDataIn(const QString& text, const Binding& declared);

} // namespace lw
