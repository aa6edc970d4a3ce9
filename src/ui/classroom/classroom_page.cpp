#include "ui/classroom/classroom_page.h"

#include "learning/classroom/results_file.h"
#include "ui/classroom/classroom_screens.h"
#include "ui/classroom/pack_menu.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/preview_dialog.h"
#include "ui/print/sheet_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/questions.h"
#include "ui_classroom_page.h"

#include <QMenu>

namespace wordhall {

PageInfo classroomPageInfo()
{
    return {screen::classroom, ClassroomPage::tr("Classroom"), PageInfo::Place::Link,
            Qt::CTRL | Qt::Key_K, makePage<ClassroomPage>};
}

ClassroomPage::ClassroomPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::ClassroomPage>()),
      m_classroom(Classroom::current(storage)), m_desk(storage, this)
{
    m_form->setupUi(this);
    wireHeader();
    for (QPushButton* button : {m_form->classButton, m_form->listButton})
        button->setMenu(new QMenu(button));
    connect(m_form->classButton->menu(), &QMenu::aboutToShow, this, &ClassroomPage::fillClassMenu);
    connect(m_form->listButton->menu(), &QMenu::aboutToShow, this, &ClassroomPage::fillListMenu);
    connect(m_form->pupils, &PupilsPanel::picked, this, [this] { emit navigate({}); });
    connect(m_form->pupils, &PupilsPanel::changed, this, &ClassroomPage::refresh);
    connect(m_form->pasteButton, &QPushButton::clicked, this, &ClassroomPage::pasteList);
    connect(m_form->sheetsButton, &QPushButton::clicked, this, &ClassroomPage::printSheets);
    connect(m_form->teamsButton, &QPushButton::clicked, this, [this] {
        emit navigate({screen::teams, listRequest()});
    });
    connect(m_form->homeworkButton, &QPushButton::clicked, this, &ClassroomPage::saveHomework);
    connect(m_form->collectButton, &QPushButton::clicked, this, [this] {
        m_desk.collect(askForFiles(this, tr("Homework results") + " (*." +
                                             resultsFileSuffix.toString() + u')'));
    });
    connect(&m_desk, &HomeworkDesk::navigate, this, &Page::navigate);
    // Queued as navigation is, which would otherwise clear it.
    connect(&m_desk, &HomeworkDesk::notice, this, &Page::notice, Qt::QueuedConnection);
    connect(m_form->reportButton, &QPushButton::clicked, this,
            [this] { emit navigate({screen::report}); });
}

ClassroomPage::~ClassroomPage() = default;

void ClassroomPage::open(const Launch& launch)
{
    // A word file that is opened on this page comes back to it as a pack.
    if (const auto pack = storage().packs().pack(launch.request.source.value_or(WordSource()).name))
        m_classroom.setList(*pack);
    emit opened();
}

void ClassroomPage::present()
{
    refresh();
    findChild<QWidget*>(m_classroom.pupils().isEmpty() ? "addButton" : "tiles")->setFocus();
}

void ClassroomPage::refresh()
{
    const std::optional<WordPack> list = m_classroom.list();
    const QString title =
        fontMetrics().elidedText(m_classroom.title(), Qt::ElideRight, theme().px(280));
    m_form->classButton->setText(withoutMnemonics(title));
    m_form->classButton->setAccessibleName(tr("Class: %1").arg(m_classroom.title()));
    m_form->pupils->showClass(storage(), m_classroom);
    QStringList words;
    for (const WordEntry& entry :
         list ? cleanEntries(list->rows, list->language).entries : QList<WordEntry>())
        words.append(entry.asWritten());
    m_form->listTitle->setText(list ? WordSource::describePack(list->title) : tr("No words yet"));
    m_form->listWords->setPlainText(
        list ? tr("%n word(s): %1", nullptr, int(words.size())).arg(words.join(", "))
             : tr("Paste the week's words, or choose a pack or a file."));
    for (QPushButton* button : {m_form->sheetsButton, m_form->homeworkButton, m_form->reportButton})
        button->setEnabled(!words.isEmpty());
}

void ClassroomPage::switchTo(const Classroom& classroom)
{
    m_classroom = classroom;
    m_classroom.makeCurrent();
    refresh();
}

void ClassroomPage::fillClassMenu()
{
    QMenu* menu = m_form->classButton->menu();
    menu->clear();
    const QList<SchoolClass> classes = storage().store<ClassStore>().all();
    for (const SchoolClass& group : classes) {
        QAction* action = menu->addAction(withoutMnemonics(Classroom::titleOf(group)), this,
                                          [this, id = group.id] {
                                              switchTo({storage(), id});
                                          });
        action->setCheckable(group.id == m_classroom.id());
        action->setChecked(true);
    }
    menu->addSeparator();
    menu->addAction(tr("New class…"), this, [this] {
        askForText(this, tr("The class's name"), {}, [this](const QString& title) {
            const Classroom added(storage(), newId());
            added.rename(title);
            switchTo(added);
        });
    });
    menu->addAction(tr("Rename this class…"), this, [this] {
        askForText(this, tr("The class's name"), m_classroom.title(), [this](const QString& title) {
            m_classroom.rename(title);
            refresh();
        });
    });
    QAction* removal = menu->addAction(tr("Delete this class…"), this, [this] {
        confirmLoss(this,
                    tr("Delete the class %1? Its pupils stay as players, with their progress.")
                        .arg(m_classroom.title()),
                    tr("Delete"), [this] {
                        storage().store<ClassStore>().remove(m_classroom.id());
                        switchTo(Classroom::current(storage()));
                    });
    });
    removal->setEnabled(!classes.isEmpty());
}

void ClassroomPage::fillListMenu()
{
    QMenu* menu = m_form->listButton->menu();
    addPacksTo(menu, storage(), [this](const WordPack& pack) { setList(pack); });
    menu->addAction(tr("Open a word list…"), this, [this] { emit fileRequested({}); });
    if (m_classroom.list()) {
        menu->addAction(tr("Edit these words"), this, [this] {
            emit navigate({screen::packs, listRequest()});
        });
    }
}

void ClassroomPage::pasteList()
{
    auto* dialog = new PreviewDialog(storage().preferences(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // What was copied last may well be the register.
    dialog->previewPaste(nullptr, wordLanguage(storage().preferences()));
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const WordList& list = dialog->list();
        setList({{},
                 list.title.isEmpty() ? storage().packs().datedTitle() : list.title,
                 list.language,
                 asPackRows(list.entries)});
    });
    dialog->open();
}

void ClassroomPage::setList(const WordPack& words)
{
    if (words.rows.size() > PackLibrary::largestPack) {
        emit notice(tr("A week's list holds at most %L1 words.").arg(PackLibrary::largestPack));
        return;
    }
    m_classroom.setList(words);
    refresh();
}

GameRequest ClassroomPage::listRequest() const
{
    const std::optional<WordPack> list = m_classroom.list();
    if (!list)
        return {};
    return {.source = WordSource{WordSource::Kind::Pack, list->id, list->language}};
}

void ClassroomPage::printSheets()
{
    QStringList names;
    for (const Pupil& pupil : m_classroom.pupils())
        names.append(pupil.name);
    loadWords(listRequest(), {}, [this, names](const OpenWords& words) {
        (new SheetDialog(words.words, words.description(), names, this))->open();
    });
}

void ClassroomPage::saveHomework()
{
    if (const std::optional<WordPack> homework = m_classroom.homework()) {
        emit notice(exportFile(this, tr("Homework %1").arg(homework->title) + ".wordhall",
                               tr("Homework") + " (*.wordhall)", writePackFile(*homework)));
    }
}

} // namespace wordhall
