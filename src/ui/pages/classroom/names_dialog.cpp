#include "ui/pages/classroom/names_dialog.h"

#include "formats/importers/importers.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/theme/theme.h"
#include "ui/widgets/questions.h"
#include "ui_names_dialog.h"

namespace wordhall {

namespace {

QStringList linesOf(const NameList& list, const QString& beforeGroup)
{
    QStringList lines = list.names;
    for (qsizetype at = 0; at < list.groups.size(); ++at)
        lines[at] += list.groups.at(at).isEmpty() ? QString() : beforeGroup + list.groups.at(at);
    return lines;
}

} // namespace

NamesDialog::NamesDialog(Storage& storage, Classroom classroom, QWidget* parent)
    : QDialog(parent), m_form(std::make_unique<Ui::NamesDialog>()), m_storage(storage),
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
    connect(m_form->addButton, &QPushButton::clicked, this, &NamesDialog::add);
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
        m_form->namesEdit->setPlainText((list->groups.isEmpty() ? QString() : "Name\tGroup\n") +
                                        linesOf(*list, "\t").join(u'\n'));
    take(list);
}

void NamesDialog::take(const Result<NameList>& list)
{
    m_list = list ? *list : NameList();
    m_form->names->clear();
    m_form->names->addItems(linesOf(m_list, " · "));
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
    const int count = int(planned.newNames.size());
    m_form->message->say(m_list.notices.mid(0, 3).join(u'\n'));
    m_form->skipBox->setText(
        tr("Skip the %n already in this class", nullptr, planned.presentCount));
    m_form->skipBox->setVisible(planned.presentCount > 0);
    m_form->addButton->setText(count == 0 && !m_list.groups.isEmpty()
                                   ? tr("Set their groups")
                                   : tr("Add %n pupil(s)", nullptr, count));
    m_form->addButton->setEnabled(count > 0 || !m_list.groups.isEmpty());
}

void NamesDialog::add()
{
    Classroom::Intake planned = intake();
    QStringList questions;
    for (const Profile& namesake : std::as_const(planned.namesakes)) {
        questions.append(
            tr("%1 is on this computer already. Is the %2 on your list the same child?")
                .arg(nameWithClass(m_storage, namesake), namesake.name));
    }
    const std::optional<QList<bool>> answers = askWhetherTheSame(this, questions);
    if (!answers)
        return;
    for (qsizetype at = 0; at < answers->size(); ++at) {
        if (answers->at(at))
            planned.takeAsTheSame(planned.namesakes.at(at));
    }
    m_classroom.admit(planned);
    m_classroom.takeGroups(m_list);
    accept();
}

} // namespace wordhall
