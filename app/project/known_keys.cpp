#include "app/project/known_keys.h"

#include "gpu/base/spelling.h"

namespace lw {

void refuseUnknownKeys(const QJsonObject& object, const QStringList& known)
{
    for (const QString& key : object.keys()) {
        if (!known.contains(key))
            throw UsageError(Tr::tr("The key \"%1\" means nothing here.").arg(key) + suggestion(key, known));
    }
}

void refuseUnknownKeys(const std::vector<StoredStep>& steps)
{
    for (const StoredStep& step : steps)
        refuseUnknownKeys(step.unknown,
                          {"filter", "text", "name", "parameters", "files", "enabled", "as", "from", "mask",
                           "opacity", "kernel", "bind", "reach", "include", "define"});
}

} // namespace lw
