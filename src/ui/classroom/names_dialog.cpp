#include "ui/classroom/names_dialog.h"

#include "formats/importers/importers.h"
#include "ui/files/file_dialogs.h"
#include "ui/theme/theme.h"
#include "ui_names_dialog.h"

namespace wordhall {

NamesDialog::NamesDialog(Classroom classroom, QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::NamesDialog>()),
      m_classroom(std::move(classroom))
{
    m_form->setupUi(this);
    resize(QSize(theme().px(680), theme().px(520)).boundedTo(parent->window()->size()));
    connect(m_form->namesEdit, &QPlainTextEdit::textChanged, this, [this] {
        const QString text = m_form->namesEdit->toPlainText();
        take(text.trimmed().isEmpty() ? NameList() : parseNames(text.toUtf8(), {}));
    });
    connect(m_form->skipBox, &QCheckBox::toggled, this, &NamesDialog::showIntake);
    connect(m_form->openButton, &QPushButton::clicked, this, &NamesDialog::openFile);
    connect(m_form->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_form->addButton, &QPushButton::clicked, this, [this] {
        m_classroom.admit(intake());
        accept();
    });
    showIntake();
}

NamesDialog::~NamesDialog() = default;

void NamesDialog::openFile()
{
    const QString path =
        askForFile(this, tr("Class lists") + " (" + wordFilePatterns().join(u' ') + u')');
    if (path.isEmpty())
        return;
    // The names go into the field, where they can be corrected.
    const Result<NameList> list = readNames(path);
    if (list)
        m_form->namesEdit->setPlainText(list->names.join(u'\n'));
    take(list);
}

void NamesDialog::take(const Result<NameList>& list)
{
    m_list = list ? *list : NameList();
    m_form->names->clear();
    m_form->names->addItems(m_list.names);
    showIntake();
    if (!list)
        m_form->message->say(list.problem().message(), MessageLabel::Tone::Bad);
}

Classroom::Intake NamesDialog::intake() const
{
    return m_classroom.planIntake(m_list.names, m_form->skipBox->isChecked());
}

void NamesDialog::showIntake()
{
    const Classroom::Intake planned = intake();
    const int returning = int(planned.returningIds.size());
    const int count = int(planned.newNames.size()) + returning;
    QStringList lines = m_list.notices.mid(0, 3);
    if (returning > 0)
        lines.append(
            tr("%n of them played here before, and keep(s) their progress.", nullptr, returning));
    m_form->message->say(lines.join(u'\n'));
    m_form->skipBox->setText(
        tr("Skip the %n already in this class", nullptr, planned.presentCount));
    m_form->skipBox->setVisible(planned.presentCount > 0);
    m_form->addButton->setText(tr("Add %n pupil(s)", nullptr, count));
    m_form->addButton->setEnabled(count > 0);
}

} // namespace wordhall
