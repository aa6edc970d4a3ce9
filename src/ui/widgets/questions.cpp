#include "ui/widgets/questions.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace wordhall {

void askForText(QWidget* parent, const QString& caption, const QString& text,
                const std::function<void(const QString&)>& then)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setLabelText(caption);
    dialog->setTextValue(text);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [then](const QString& typed) {
                         if (!typed.trimmed().isEmpty())
                             then(typed.simplified());
                     });
    dialog->open();
}

namespace {

struct Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)
};

QPushButton* addAnswer(QMessageBox& box, const QString& text, const char* name,
                       QMessageBox::ButtonRole role)
{
    QPushButton* button = box.addButton(text, role);
    button->setObjectName(name);
    return button;
}

void putQuestion(QMessageBox& box, const QString& question)
{
    box.setTextFormat(Qt::PlainText);
    box.setText(question);
    box.setStandardButtons(QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Cancel);
}

} // namespace

void confirmLoss(QWidget* parent, const QString& question, const QString& action,
                 const std::function<void()>& then)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    putQuestion(*box, question);
    QObject::connect(addAnswer(*box, action, "confirmButton", QMessageBox::DestructiveRole),
                     &QPushButton::clicked, parent, then);
    box->open();
}

LossAnswer askAboutLoss(QWidget* parent, const QString& question, const QString& action,
                        const QString& otherwise)
{
    QMessageBox box(parent);
    putQuestion(box, question);
    const QPushButton* loss = addAnswer(box, action, "confirmButton", QMessageBox::DestructiveRole);
    if (!otherwise.isEmpty())
        addAnswer(box, otherwise, "otherwiseButton", QMessageBox::ActionRole);
    box.exec();
    if (box.clickedButton() == loss)
        return LossAnswer::Confirmed;
    return box.buttonRole(box.clickedButton()) == QMessageBox::ActionRole ? LossAnswer::Otherwise
                                                                          : LossAnswer::Cancelled;
}

std::optional<QList<bool>> askWhetherTheSame(QWidget* parent, const QStringList& questions)
{
    QList<bool> answers;
    while (answers.size() < questions.size()) {
        QMessageBox box(parent);
        putQuestion(box, questions.at(answers.size()));
        const QPushButton* same =
            addAnswer(box, Questions::tr("The same child"), "sameButton", QMessageBox::YesRole);
        const QPushButton* other =
            addAnswer(box, Questions::tr("Another child"), "otherButton", QMessageBox::NoRole);
        const auto left = int(questions.size() - answers.size() - 1);
        if (left > 0)
            box.setCheckBox(
                new QCheckBox(Questions::tr("Also for the %n other name(s)", nullptr, left)));
        box.exec();
        if (box.clickedButton() != same && box.clickedButton() != other)
            return std::nullopt;
        answers += QList<bool>(left > 0 && box.checkBox()->isChecked() ? left + 1 : 1,
                               box.clickedButton() == same);
    }
    return answers;
}

} // namespace wordhall
