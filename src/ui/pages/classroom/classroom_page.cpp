#include "ui/pages/classroom/classroom_page.h"

#include "learning/classroom/results_file.h"
#include "session/pupil_work.h"
#include "session/spelling_variety.h"
#include "session/word_loader.h"
#include "storage/storage.h"
#include "ui/pages/classroom/classroom_screens.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/pages/files/preview_dialog.h"
#include "ui/print/sheet_dialog.h"
#include "ui/shell/teacher_gate.h"
#include "ui/theme/theme.h"
#include "ui/widgets/course_menu.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/words_button.h"
#include "ui_classroom_page.h"
#include "words/theme_packs.h"

#include <QMenu>

#include <functional>

namespace wordhall {

namespace {

/// Adds the user's packs, newest first, and the themes.
void addPacksTo(QMenu* menu, Storage& storage, const std::function<void(const WordPack&)>& chosen)
{
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QMenu* own = menu->addMenu(WordsButton::tr("My packs"));
    const QList<WordPack> packs = storage.packs().packs();
    for (auto pack = packs.rbegin(); pack != packs.rend(); ++pack) {
        own->addAction(withoutMnemonics(WordSource::describePack(pack->title)), menu,
                       [chosen, words = *pack] { chosen(words); });
    }
    own->setEnabled(!own->isEmpty());
    QMenu* themes = menu->addMenu(WordsButton::tr("Themes"));
    const QString language = wordLanguage(storage.preferences());
    addCourseMenu(menu, language, [chosen, language](const QString& id) {
        chosen(*Course::of(language).pack(id));
    });
    const QString variety = spellingVariety(storage.preferences(), language);
    for (const QString& id : themePackIds()) {
        themes->addAction(themePackTitle(id), menu, [chosen, id, language, variety] {
            WordPack theme = themePack(id, language, variety).value_or(WordPack());
            theme.id.clear();
            chosen(theme);
        });
    }
}

} // namespace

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
    addHeader();
    for (QPushButton* button : {m_form->classButton, m_form->listButton})
        button->setMenu(new QMenu(button));
    connect(m_form->classButton->menu(), &QMenu::aboutToShow, this, &ClassroomPage::fillClassMenu);
    connect(m_form->listButton->menu(), &QMenu::aboutToShow, this, &ClassroomPage::fillListMenu);
    connect(m_form->pupils, &PupilsPanel::namesRequested, this, [this] {
        if (hasPin())
            m_form->pupils->addNames();
    });
    connect(m_form->pupils, &PupilsPanel::notice, this, &Page::notice);
    connect(m_form->testButton, &QPushButton::clicked, this, &ClassroomPage::toggleTest);
    for (const auto& [button, id] : {std::pair(m_form->signInButton, screen::signIn),
                                     {m_form->reportButton, screen::report},
                                     {m_form->markbookButton, screen::markbook},
                                     {m_form->planButton, screen::termPlan},
                                     {m_form->classTestButton, screen::classTest},
                                     {m_form->paperButton, screen::paperMarks}})
        connect(button, &QPushButton::clicked, this, [this, id = id] { emit navigate({id}); });
    connect(m_form->pupils, &PupilsPanel::changed, this, &ClassroomPage::refresh);
    connect(m_form->groupBox, &QComboBox::activated, this, [this] {
        m_classroom.chooseGroup(m_form->groupBox->currentData().toString());
        refresh();
    });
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
}

ClassroomPage::~ClassroomPage() = default;

void ClassroomPage::open(const Launch& launch)
{
    // A word file that is opened on this page comes back to it as a pack.
    emit opened();
    if (const auto pack = storage().packs().pack(launch.request.source.value_or(WordSource()).name))
        setList(*pack);
}

void ClassroomPage::present()
{
    refresh();
    findChild<QWidget*>(m_classroom.pupils().isEmpty() ? "addButton" : "tiles")->setFocus();
}

bool ClassroomPage::hasPin()
{
    return storage().pin().isOpen() || (storage().classes().isEmpty() ? TeacherGate::choosePin(this)
                                                                      : TeacherGate::admits(this));
}

void ClassroomPage::toggleTest()
{
    const QList<Assignment> sets = lists();
    const bool opens = std::ranges::none_of(sets, &Assignment::isTestOpen);
    storage().classes().change(m_classroom.id(), [sets, opens, chosen = group()](SchoolClass& own) {
        // A planned week begins by itself, so an earlier test may still be open.
        for (Assignment& set : own.assignments) {
            if (const bool isCurrent = std::ranges::count(sets, set.id(), &Assignment::id) > 0;
                isCurrent || (set.isTestOpen && (chosen.isEmpty() || set.group == chosen)))
                set.setTestOpen(opens && isCurrent);
        }
    });
    emit notice(opens
                    ? tr("The test is open. Each pupil can take it once, from the pupils' screen.")
                    : QString());
    refresh();
}

void ClassroomPage::refresh()
{
    const QString chosen = group();
    m_form->groupBox->clear();
    m_form->groupBox->addItem(tr("All groups"));
    for (const QString& name : m_classroom.details().groupNames())
        m_form->groupBox->addItem(name.left(16), name);
    m_form->groupBox->setCurrentIndex(std::max(0, m_form->groupBox->findData(chosen)));
    m_form->groupBox->setVisible(m_form->groupBox->count() > 1);
    const QString title =
        fontMetrics().elidedText(m_classroom.title(), Qt::ElideRight, theme().px(200));
    m_form->classButton->setText(withoutMnemonics(title));
    m_form->classButton->setAccessibleName(tr("Class: %1").arg(m_classroom.title()));
    m_form->pupils->showClass(storage(), m_classroom, group());

    const QList<Assignment> sets = lists();
    QStringList titles;
    QStringList paragraphs;
    for (const Assignment& set : sets) {
        QStringList words;
        for (const WordEntry& entry : set.words())
            words.append(entry.asWritten());
        titles.append(WordSource::describePack(set.list.title));
        paragraphs.append((set.group.isEmpty() ? QString() : set.group + " · ") +
                          tr("%n word(s): %1", nullptr, int(words.size())).arg(words.join(", ")));
    }
    QStringList without;
    const SchoolClass own = m_classroom.details();
    for (const Pupil& pupil : m_classroom.pupils(group())) {
        if (!own.listOf(pupil.id))
            without.append(pupil.name);
    }
    if (!without.isEmpty())
        paragraphs.prepend(tr("No list yet: %1").arg(without.join(", ")));
    titles.removeDuplicates();
    m_form->listTitle->setText(sets.isEmpty() ? tr("No words yet") : titles.join(" / "));
    m_form->listWords->setPlainText(sets.isEmpty()
                                        ? tr("Paste the week's words, or choose a pack or a file.")
                                        : paragraphs.join("\n\n"));
    m_form->testButton->setText(std::ranges::any_of(sets, &Assignment::isTestOpen)
                                    ? tr("Close the test")
                                    : tr("Open the test"));
    for (QPushButton* button : {m_form->sheetsButton, m_form->homeworkButton, m_form->collectButton,
                                m_form->testButton, m_form->reportButton, m_form->markbookButton,
                                m_form->classTestButton, m_form->paperButton})
        button->setEnabled(!sets.isEmpty());
    for (QPushButton* button : {m_form->signInButton, m_form->planButton})
        button->setEnabled(!m_classroom.pupils().isEmpty());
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
    const QList<SchoolClass> classes = storage().classes().all();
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
        if (!hasPin())
            return;
        askForText(this, tr("The class's name"), {}, [this](const QString& title) {
            const Classroom added(storage(), newId());
            added.rename(title);
            switchTo(added);
        });
    });
    menu->addAction(tr("Rename this class…"), this, [this] {
        if (!hasPin())
            return;
        askForText(this, tr("The class's name"), m_classroom.title(), [this](const QString& title) {
            m_classroom.rename(title);
            refresh();
        });
    });
    QAction* removal = menu->addAction(tr("Delete this class…"), this, [this] {
        confirmLoss(this,
                    tr("Delete the class %1, with its markbook? Its pupils stay as players, with "
                       "their progress.")
                        .arg(m_classroom.title()),
                    tr("Delete"), [this] {
                        storage().classes().remove(m_classroom.id());
                        switchTo(Classroom::current(storage()));
                    });
    });
    removal->setEnabled(!classes.isEmpty());
    if (!classes.isEmpty())
        menu->addAction(tr("Change the PIN…"), this, [this] { TeacherGate::choosePin(this); });
}

void ClassroomPage::fillListMenu()
{
    QMenu* menu = m_form->listButton->menu();
    addPacksTo(menu, storage(), [this](const WordPack& pack) { setList(pack); });
    menu->addAction(tr("Open a word list…"), this, [this] { emit fileRequested({}); });
    if (const QList<Assignment> sets = lists(); sets.size() == 1) {
        menu->addAction(tr("Edit these words"), this, [this, set = sets.first()] {
            const bool isThere = storage().packs().pack(set.origin).has_value();
            const QString pack = isThere
                                     ? set.origin
                                     : storage().packs().import({set.origin, set.list.title,
                                                                 set.list.language, set.list.rows});
            storage().classes().changeAssignment(set.id(),
                                                 [pack](Assignment& own) { own.origin = pack; });
            emit navigate({screen::packs, {.source = WordSource{WordSource::Kind::Pack, pack}}});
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
    if (!hasPin())
        return;
    if (const std::optional<Problem> problem = m_classroom.setList(words, group()))
        emit notice(problem->message());
    refresh();
}

GameRequest ClassroomPage::listRequest() const
{
    return lists().isEmpty() ? GameRequest() : GameRequest{.source = sourceOf(lists().first())};
}

void ClassroomPage::printSheets()
{
    QList<SheetDialog::List> printed;
    for (const Assignment& set : lists()) {
        const Result<OpenWords> open =
            WordLoader(storage(), sourceOf(set), WordLoader::Purpose::Lookup).load();
        if (!open)
            return emit notice(open.problem().message());
        printed.append({SheetMaker(open->words), WordSource::describePack(set.title())});
        for (const Pupil& pupil : m_classroom.pupilsOn(set, group()))
            printed.last().pupils.append(pupil.name);
    }
    (new SheetDialog(printed, this))->open();
}

void ClassroomPage::saveHomework()
{
    for (const Assignment& set : lists()) {
        const WordPack homework{set.id(), set.list.title, set.list.language,
                                asPackRows(set.words())};
        emit notice(exportFile(
            this,
            tr("Homework %1").arg((set.group + u' ' + homework.title).trimmed()) + ".wordhall",
            tr("Homework") + " (*.wordhall)", writePackFile(homework), [&] {
                storage().classes().changeAssignment(set.id(),
                                                     [](Assignment& own) { own.isSent = true; });
            }));
    }
}

} // namespace wordhall
