#pragma once

#include "app/project/project_file.h"

// For what people write by hand, where a key without a meaning is a slip. Both throw UsageError, with the
// nearest.
namespace lw {

void refuseUnknownKeys(const QJsonObject& object, const QStringList& known);
void refuseUnknownKeys(const std::vector<StoredStep>& steps);

} // namespace lw
