#include "widgets/panels/arguments_panel.h"

#include "gpu/kernel/struct_report.h"
#include "gpu/language/parser.h"
#include "gpu/library/step_binding.h"
#include "widgets/code_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>

namespace lw {
namespace {

constexpr int roleColumn = 2;

/// Those that the user can give an argument of this type.
std::vector<Role> rolesSuiting(const Variable& variable)
{
    using enum Role;
    const Type& type = *variable.type;
    switch (type.kind) {
    case Type::Kind::Pointer:
    case Type::Kind::Array:
        if (variable.space == AddressSpace::Local)
            return {};
        return {Input, Output, InPlace, FurtherImage, Scratch, Parameter};
    case Type::Kind::Image2d:
    case Type::Kind::TextureObject:
    case Type::Kind::SurfaceObject:
        return {Input, Output, InPlace, FurtherImage};
    case Type::Kind::Number:
        if (type.lanes > 1)
            return {Size, Parameter};
        return {Width, Height, Count, Channels, PitchInBytes, PitchInElements, Parameter};
    default:
        return {};
    }
}

QString detailOf(const Argument& argument, bool isBindable)
{
    if (isBindable && argument.isImage())
        return argument.layout.followsImage ? Tr::tr("the image's depth") : argument.layout.id();
    return argument.variable.annotations.text(argument.role == Role::Derived ? "value" : "count");
}

} // namespace

ArgumentsPanel::ArgumentsPanel(QWidget* parent)
    : QTabWidget(parent), kept_(new QLabel(tr("Bound as when it was saved."))),
      afresh_(new QPushButton(tr("Bind Afresh"))), notes_(new QListWidget), kernels_(new QComboBox),
      keep_(new QPushButton(tr("Write into the Kernel"))), arguments_(new QTreeWidget),
      structs_(new CodeView("structLayouts", tr("This filter takes no structs.")))
{
    setDocumentMode(true);
    kernels_->setObjectName("kernelChoice");
    kernels_->setAccessibleName(tr("Kernel to run"));
    kernels_->setPlaceholderText(tr("Choose a kernel"));
    kernels_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(kernels_, &QComboBox::textActivated, this,
            [this](const QString& name) { emit choicesChanged(name, {}); });
    keep_->setObjectName("writeChoices");
    keep_->setToolTip(tr("Adds these choices to the text as annotations, so that they are saved with it"));
    connect(keep_, &QPushButton::clicked, this, &ArgumentsPanel::writeChoices);
    arguments_->setObjectName("arguments");
    arguments_->setRootIsDecorated(false);
    arguments_->setFrameShape(QFrame::NoFrame);
    arguments_->setSelectionMode(QAbstractItemView::NoSelection);
    arguments_->setHeaderLabels({tr("Argument"), tr("Type"), tr("Bound as"), tr("Pixels or value")});
    arguments_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    kept_->setObjectName("keptBinding");
    afresh_->setObjectName("bindAfresh");
    afresh_->setToolTip(tr("Works out the binding from the code again, which may change the picture"));
    connect(afresh_, &QPushButton::clicked, this, &ArgumentsPanel::freshBindingWanted);
    notes_->setObjectName("bindingNotes");
    notes_->setAccessibleName(tr("Notes on the binding"));
    notes_->setFrameShape(QFrame::NoFrame);
    notes_->setTextElideMode(Qt::ElideNone);
    notes_->setSelectionMode(QAbstractItemView::NoSelection);
    notes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    notes_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    notes_->setResizeMode(QListView::Adjust);
    notes_->setWordWrap(true);
    notes_->setSpacing(2);
    auto* bindings = new QSplitter;
    bindings->addWidget(arguments_);
    bindings->addWidget(notes_);
    bindings->setSizes({600, 340});

    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    row->addWidget(kept_);
    row->addWidget(afresh_);
    row->addWidget(kernels_);
    row->addWidget(keep_);
    setCornerWidget(choices);
    arguments_->setAccessibleName(tr("Bindings"));
    structs_->setAccessibleName(tr("Structs"));
    addTab(bindings, arguments_->accessibleName());
    addTab(structs_, structs_->accessibleName());
    showFilter(nullptr);
}

void ArgumentsPanel::showFilter(const KernelPtr& filter, bool sharesFile)
{
    filter_ = filter;
    sharesFile_ = sharesFile;
    arguments_->clear();
    structs_->showCode(filter ? describeStructs(*filter) : QString());
    keep_->setVisible(
        filter && (!filter->source.bindings.isEmpty() || (!filter->source.kernel.isEmpty() && !sharesFile)));
    showNotes();
    listKernels();
    if (!filter)
        return;
    QSet<QString> listed;
    for (const Argument* argument : allArguments(*filter)) {
        if (!listed.contains(argument->name()))
            addRow(argument->variable, argument);
        listed << argument->name();
    }
    for (const Step& part : filter->parts) {
        auto* row = new QTreeWidgetItem(
            arguments_,
            {filter->isPipeline ? part.name : QFileInfo(part.source.path).completeBaseName(), tr("step")});
        for (auto each = part.values.begin(); each != part.values.end(); ++each)
            row->addChild(new QTreeWidgetItem({each.key(), {}, {}, each.value()}));
        row->setExpanded(true);
    }
    // Binding failed, which is when the user most needs to say what is what.
    if (const Declaration* kernel = chosenKernelOf(*filter); kernel && filter->passes.empty()) {
        for (const Variable& variable : Parser(filter->preprocessed, filter->language, filter->outline.scope)
                                            .arguments(kernel->arguments))
            addRow(variable, nullptr);
    }
}

void ArgumentsPanel::showNotes()
{
    notes_->clear();
    for (const Diagnostic& note : filter_ ? filter_->bindingNotes : Diagnostics())
        notes_->addItem(note.message);
    notes_->setVisible(notes_->count() > 0);
    const bool isKept =
        filter_ && (hasKeptBinding(*filter_) || (filter_->source.neverAsks && !filter_->binding.isEmpty()));
    kept_->setVisible(isKept);
    afresh_->setVisible(isKept);
}

void ArgumentsPanel::listKernels()
{
    kernels_->clear();
    for (const Declaration* kernel : filter_ ? filter_->outline.kernels() : std::vector<const Declaration*>())
        kernels_->addItem(kernel->qualifiedName);
    const Declaration* shown = filter_ ? chosenKernelOf(*filter_) : nullptr;
    kernels_->setCurrentIndex(shown ? kernels_->findText(shown->qualifiedName) : -1);
    kernels_->setVisible(kernels_->count() > 1);
}

void ArgumentsPanel::addRow(const Variable& variable, const Argument* bound)
{
    const bool isBindable = filter_->traits.bindsArguments;
    const QString role = bound ? roleId(bound->role) : QString();
    auto* row = new QTreeWidgetItem(arguments_, {variable.name, variable.type->spelling(), role,
                                                 bound ? detailOf(*bound, isBindable) : QString()});
    const std::vector<Role> suiting = rolesSuiting(variable);
    if (!isBindable || suiting.empty())
        return;

    auto* roles = new QComboBox;
    roles->setObjectName(variable.name + "/role");
    roles->setAccessibleName(tr("Role of %1").arg(variable.name));
    roles->addItem(bound ? tr("%1 (automatic)").arg(role) : tr("automatic"), QString());
    for (const Role each : suiting)
        roles->addItem(roleId(each), roleId(each));
    for (const QString& binding : filter_->source.bindings) {
        if (binding.section('=', 0, 0) == variable.name) {
            roles->setItemText(0, tr("automatic"));
            roles->setCurrentIndex(std::max(roles->findData(binding.section('=', 1)), 0));
        }
    }
    // Queued, since the answer deletes this box.
    connect(roles, &QComboBox::activated, this, [this, roles, name = variable.name] {
        QMetaObject::invokeMethod(
            this, [this, name, chosen = roles->currentData().toString()] { bind(name, chosen); },
            Qt::QueuedConnection);
    });
    row->setText(roleColumn, {});
    arguments_->setItemWidget(row, roleColumn, roles);
}

void ArgumentsPanel::bind(const QString& name, const QString& role)
{
    if (!filter_)
        return;
    QStringList bindings = filter_->source.bindings;
    bindings.removeIf([&](const QString& binding) { return binding.section('=', 0, 0) == name; });
    if (!role.isEmpty())
        bindings << name + '=' + role;
    emit choicesChanged(filter_->source.kernel, bindings);
}

void ArgumentsPanel::writeChoices()
{
    const KernelSource source = filter_->source;
    QString line = "//";
    if (!source.kernel.isEmpty() && !sharesFile_)
        line += " @kernel " + source.kernel;
    if (!source.bindings.isEmpty())
        line += " @bind " + source.bindings.join(' ');
    emit lineWanted(line);
    emit choicesChanged(sharesFile_ ? source.kernel : QString(), {});
}

} // namespace lw
