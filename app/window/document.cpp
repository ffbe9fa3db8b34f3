#include "app/window/document.h"

#include "gpu/engine/stack_sizes.h"
#include "gpu/filter/library.h"

namespace lw {

void Document::setImage(const LoadedImage& image, const QString& path)
{
    image_ = image;
    path_ = path;
    inputSize_ = image.image.format.size;
    applied_.clear();
    undone_.clear();
    saved_.clear();
    isPreviewTouched_ = false;
    const auto forgetPoints = [](Setting& setting) {
        for (const Parameter& parameter : setting.parameters) {
            if (parameter.kind == Parameter::Kind::Point)
                setting.step.values.remove(parameter.name);
        }
    };
    std::for_each(remembered_.begin(), remembered_.end(), forgetPoints);
    if (preview_)
        forgetPoints(*preview_);
    emit imageChanged();
    emit changed();
}

void Document::preview(const Step& step)
{
    undone_.clear();
    show(Setting{step});
}

void Document::previewKernel(const QString& path, const QString& text)
{
    const bool isCurrent = preview_ && preview_->step.source.path == path;
    Setting setting =
        isCurrent ? *preview_ : remembered_.value(path, {{isPresetPath(path) ? FilterSource() : defaults_}});
    if (!isCurrent) {
        isPreviewTouched_ = true;
        undone_.clear();
        // Its includes were not watched in the meantime.
        ++setting.step.source.revision;
    }
    setting.step.source.path = path;
    setting.step.source.text = text;
    show(setting);
}

void Document::changeSource(const std::function<void(FilterSource&)>& change)
{
    if (!preview_)
        return;
    Setting setting = *preview_;
    change(setting.step.source);
    show(setting);
}

void Document::renameKernel(const QString& oldPath, const QString& newPath)
{
    if (preview_ && preview_->step.source.path == oldPath) {
        changeSource([&](FilterSource& source) { source.path = newPath; });
    } else if (remembered_.contains(oldPath)) {
        const Setting setting = remembered_[oldPath];
        remembered_[newPath] = setting;
    }
}

void Document::setPreprocessorOptions(const QStringList& includeFolders, const QStringList& defines)
{
    defaults_ = {.includeFolders = includeFolders, .defines = defines};
}

void Document::setValue(const QString& name, const QString& value, const HostImage& pixels)
{
    if (!preview_)
        return;
    isPreviewTouched_ = true;
    preview_->step.values[name] = value;
    if (!pixels.isNull())
        preview_->step.images[name] = pixels;
    emit changed();
}

void Document::resetValue(const QString& name)
{
    if (!preview_)
        return;
    isPreviewTouched_ = true;
    preview_->step.values.remove(name);
    preview_->step.images.remove(name);
    emit changed();
}

void Document::apply()
{
    if (!preview_)
        return;
    applied_.push_back(*preview_);
    applied_.back().inputSize = inputSize_;
    undone_.clear();
    show(std::nullopt);
}

void Document::discardPreview()
{
    if (preview_)
        undo();
}

void Document::undo()
{
    if (preview_) {
        undone_.push_back({*preview_});
    } else if (!applied_.empty()) {
        undone_.push_back({applied_.back(), true});
        applied_.pop_back();
    }
    show(std::nullopt);
}

void Document::redo()
{
    if (undone_.empty())
        return;
    const Undone next = undone_.back();
    undone_.pop_back();
    if (next.wasApplied)
        applied_.push_back(next.setting);
    show(next.wasApplied ? preview_ : next.setting);
}

Stack Document::stack() const
{
    Stack steps;
    for (const Setting& setting : applied_)
        steps.push_back(stepOf(setting));
    if (preview_)
        steps.push_back(stepOf(*preview_));
    return steps;
}

QSize Document::resultSize() const
{
    return preview_ ? resultSizeOf(*preview_) : inputSize_;
}

QStringList Document::appliedNames() const
{
    QStringList names;
    for (const Setting& setting : applied_)
        names << setting.filter->name;
    return names;
}

bool Document::hasUnsavedSteps() const
{
    const Stack steps = stack();
    return saved_.size() < applied_.size() ||
           !std::equal(steps.begin(), steps.begin() + qsizetype(applied_.size()), saved_.begin());
}

void Document::markSaved(const Stack& stack)
{
    saved_ = stack;
    emit changed();
}

/// A value that an edit has made unsuitable is set aside, and comes back when the edit is undone.
Step Document::stepOf(const Setting& setting) const
{
    Step step{.source = setting.step.source, .reach = setting.step.reach};
    step.source.includeTexts = setting.filter->preprocessed.files;
    step.source.includeTexts.remove(step.source.path);
    for (const Parameter& parameter : setting.parameters) {
        const auto value = setting.step.values.constFind(parameter.name);
        if (value == setting.step.values.cend())
            continue;
        try {
            if (parameter.isPicture())
                step.images[parameter.name] = setting.step.images.value(parameter.name);
            else if (parameter.kind != Parameter::Kind::Image)
                parseValue(parameter, *value, inputSizeOf(setting));
            step.values[parameter.name] = *value;
        } catch (const Error&) {
            continue;
        }
    }
    return step;
}

QSize Document::inputSizeOf(const Setting& setting) const
{
    return setting.inputSize.isValid() ? setting.inputSize : inputSize_;
}

QSize Document::resultSizeOf(const Setting& setting) const
{
    try {
        return setting.filter->isRunnable() ? lw::resultSize(Stack{stepOf(setting)}, inputSizeOf(setting))
                                            : QSize();
    } catch (const Error&) {
        return {};
    }
}

void Document::show(std::optional<Setting> setting)
{
    if (preview_)
        remembered_[preview_->step.source.path] = *preview_;
    if (setting && (!setting->filter || setting->filter->source != setting->step.source)) {
        setting->filter = parseFilter(setting->step.source);
        if (setting->filter->isRunnable())
            setting->parameters = setting->filter->parameters;
    }
    preview_ = std::move(setting);
    inputSize_ = image_.image.format.size;
    if (!applied_.empty()) {
        const QSize made = resultSizeOf(applied_.back());
        inputSize_ = made.isValid() ? made : applied_.back().inputSize;
    }
    emit filterChanged();
    emit changed();
}

} // namespace lw
