#pragma once

#include "tests/support/printers.h"
#include "widgets/parameters/parameter_panel.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QTest>

#include <gmock/gmock.h>

namespace lw {

/// A panel in a window of its own, for a 400x200 image.
class ParameterPanelWindow : public testing::Test {
protected:
    using Kind = Parameter::Kind;

    void show(const std::vector<Parameter>& parameters)
    {
        QObject::connect(
            &panel, &ParameterPanel::valueEdited,
            [this](const QString& name, const QString& value) { emitted << name + '=' + value; });
        QObject::connect(&panel, &ParameterPanel::valueReset,
                         [this](const QString& name) { emitted << "reset " + name; });
        panel.setParameters(parameters, imageSize);
        panel.resize(300, 500);
        panel.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&panel));
    }

    template <typename Widget>
    Widget* control(const QString& name, int index = 0) const
    {
        Widget* found = panel.findChildren<Widget*>(name).value(index);
        if (!found)
            throw std::runtime_error("There is no such control called " + name.toStdString());
        return found;
    }

    QLineEdit* field(const QString& name, int lane = 0) const { return control<QLineEdit>(name, lane); }
    QAbstractButton* button(const QString& name) const { return control<QAbstractButton>(name); }
    void click(const QString& name) const { QTest::mouseClick(button(name), Qt::LeftButton); }

    static void type(QLineEdit* field, const QString& text)
    {
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
    }

    static void enter(QLineEdit* field, const QString& text)
    {
        type(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    const QSize imageSize{400, 200};
    QStringList emitted;
    ParameterPanel panel;
};

} // namespace lw
