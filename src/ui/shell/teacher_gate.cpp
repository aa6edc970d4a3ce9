#include "ui/shell/teacher_gate.h"

#include "ui/theme/theme.h"
#include "ui_pin_dialog.h"

#include <QDialog>

namespace wordhall {
namespace {

/// Asks until `refusalOf` finds nothing wrong with the two fields, or the user gives up.
bool askForPin(QWidget* asker, bool isNew,
               const std::function<QString(const QString&, const QString&)>& refusalOf)
{
    QDialog dialog(asker);
    Ui::PinDialog form;
    form.setupUi(&dialog);
    form.question->setText(isNew ? TeacherGate::tr("Choose a teacher's PIN")
                                 : TeacherGate::tr("This needs the teacher's PIN"));
    form.explanation->setVisible(isNew);
    form.againEdit->setVisible(isNew);
    for (QLineEdit* field : {form.pinEdit, form.againEdit})
        field->setMaxLength(TeacherPin::longest);
    QObject::connect(form.cancelButton, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(form.okButton, &QPushButton::clicked, &dialog, [&] {
        if (isNew && form.pinEdit->hasFocus() && form.againEdit->text().isEmpty())
            return form.againEdit->setFocus();
        const QString refusal = refusalOf(form.pinEdit->text(), form.againEdit->text());
        if (refusal.isEmpty())
            return dialog.accept();
        form.message->say(refusal, MessageLabel::Tone::Bad);
        form.againEdit->clear();
        form.pinEdit->clear();
        form.pinEdit->setFocus();
    });
    dialog.resize(theme().px(420), dialog.heightForWidth(theme().px(420)));
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

TeacherGate::TeacherGate(Storage& storage, QWidget* window) : QObject(window), m_storage(storage) {}

TeacherPin* TeacherGate::pinOf(const QWidget* asker)
{
    for (; asker; asker = asker->parentWidget()) {
        if (const auto* gate = asker->findChild<TeacherGate*>({}, Qt::FindDirectChildrenOnly))
            return &gate->m_storage.pin();
    }
    return nullptr;
}

bool TeacherGate::admits(QWidget* asker)
{
    TeacherPin* pin = pinOf(asker);
    if (!pin || !pin->isLocked())
        return true;
    if (!pin->isSet())
        return choosePin(asker);
    return askForPin(asker, false, [pin](const QString& typed, const QString&) {
        return pin->unlock(typed) ? QString() : tr("That is not the PIN.");
    });
}

bool TeacherGate::admitsOnce(QWidget* asker)
{
    TeacherPin* pin = pinOf(asker);
    if (!pin || !pin->isLocked())
        return true;
    const bool isAdmitted = admits(asker);
    pin->lock();
    return isAdmitted;
}

bool TeacherGate::choosePin(QWidget* asker)
{
    return askForPin(asker, true, [pin = pinOf(asker)](const QString& typed, const QString& again) {
        if (typed.size() < TeacherPin::shortest)
            return tr("That is too short.");
        if (typed != again)
            return tr("The two do not match.");
        pin->set(typed);
        return QString();
    });
}

} // namespace wordhall
