#include "ui/widgets/questions.h"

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

void confirmLoss(QWidget* parent, const QString& question, const QString& action,
                 const std::function<void()>& then)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, {}, question, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton* button = box->addButton(action, QMessageBox::DestructiveRole);
    button->setObjectName("confirmButton");
    QObject::connect(button, &QPushButton::clicked, parent, then);
    box->open();
}

} // namespace wordhall
