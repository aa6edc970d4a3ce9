#include "ui/widgets/words_button.h"

#include "session/pupil_work.h"
#include "ui/theme/theme.h"
#include "ui/widgets/course_menu.h"
#include "ui/widgets/labels.h"
#include "words/languages.h"
#include "words/theme_packs.h"

#include <QFileInfo>
#include <QMenu>

namespace wordhall {

WordsButton::WordsButton(QWidget* parent) : QPushButton(parent)
{
    setMenu(new QMenu(this));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(menu(), &QMenu::aboutToShow, this, &WordsButton::fillMenu);
}

QSize WordsButton::minimumSizeHint() const
{
    return sizeHint().boundedTo({theme().px(140), QWIDGETSIZE_MAX});
}

void WordsButton::setUp(Storage& storage, Tiers tiers)
{
    m_storage = &storage;
    m_tiers = tiers;
}

void WordsButton::setCurrent(const OpenWords& words)
{
    m_current = words.source;
    m_categories = words.categories;
    const bool byLevel = m_tiers == Tiers::EverydayOnly && words.words.isBuiltIn();
    const QString name = byLevel
                             ? tr("Built-in words") + " · " + nativeLanguageName(m_current.language)
                             : words.description();
    setText(withoutMnemonics(name));
    setAccessibleName(tr("Words: %1").arg(name));
}

WordSource WordsButton::usualSource() const
{
    return WordSource::builtIn(wordLanguage(m_storage->preferences()),
                               m_tiers == Tiers::DictionaryOnly ? Tier::All : Tier::Everyday);
}

QAction* WordsButton::addSource(QMenu* menu, const QString& text, const WordSource& source)
{
    QAction* action = menu->addAction(withoutMnemonics(text));
    action->setData(source.key());
    action->setCheckable(source.key() == m_current.key());
    action->setChecked(true);
    connect(action, &QAction::triggered, this, [this, source] { emit sourceChosen(source); });
    return action;
}

void WordsButton::addBuiltIn()
{
    const bool playsBuiltIn = m_current.kind == WordSource::Kind::BuiltIn;
    const WordSource usual = playsBuiltIn ? m_current : usualSource();
    for (const Tier tier : {Tier::Everyday, Tier::Tricky, Tier::All}) {
        if (m_tiers != Tiers::All && tier != usual.tier)
            continue;
        addSource(menu(),
                  m_tiers == Tiers::EverydayOnly ? tr("Built-in words")
                                                 : WordSource::describe(enumName(tier), {}),
                  WordSource::builtIn(usual.language, tier));
    }
    QMenu* languages = menu()->addMenu(tr("Language"));
    for (const QString& language : builtInLanguages()) {
        const QAction* action = addSource(languages, nativeLanguageName(language),
                                          WordSource::builtIn(language, usual.tier));
        connect(action, &QAction::triggered, this, [this, language] {
            m_storage->preferences().set(preference::wordLanguage, language);
        });
    }
}

void WordsButton::addPacks()
{
    QMenu* themes = menu()->addMenu(tr("Themes"));
    for (const QString& id : themePackIds())
        addSource(themes, themePackTitle(id),
                  {WordSource::Kind::Theme, id, usualSource().language});

    addCourseMenu(menu(), usualSource().language, [this](const QString& id) {
        emit sourceChosen({WordSource::Kind::Lesson, id, usualSource().language});
    });
    QMenu* own = menu()->addMenu(tr("My packs"));
    // What lists words must not list a pupil's answers or slips.
    if (m_tiers == Tiers::DictionaryOnly && m_storage->pin().isLocked())
        return own->setEnabled(false);
    for (const Assignment& set : weeksListsOf(*m_storage, m_storage->players().current()))
        addSource(own, tr("This week: %1").arg(set.list.title), sourceOf(set));
    // Where there is a class, the packs are the teacher's.
    for (const WordPack& pack :
         m_storage->pin().isLocked() ? QList<WordPack>() : m_storage->packs().packs()) {
        const WordSource source{WordSource::Kind::Pack, pack.id, pack.language};
        addSource(own, WordSource::describe(source.key(), pack.title), source);
    }
    const QString player = m_storage->players().current().id;
    const WordSource missed{WordSource::Kind::Missed, player,
                            m_current.language.isEmpty() ? usualSource().language
                                                         : m_current.language};
    addSource(own, WordSource::describe(missed.key(), {}), missed);
}

void WordsButton::addCategories()
{
    constexpr qsizetype mostCategories = 60;
    if (m_categories.size() < 2 || m_current.kind == WordSource::Kind::Missed)
        return;
    QMenu* categories = menu()->addMenu(tr("Category"));
    WordSource source = m_current;
    for (const QString& category : QStringList{QString()} + m_categories.mid(0, mostCategories)) {
        source.category = category;
        addSource(categories, category.isEmpty() ? tr("All categories") : category, source);
    }
    menu()->addSeparator();
}

void WordsButton::fillMenu()
{
    menu()->clear();
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addCategories();
    addBuiltIn();
    menu()->addSeparator();
    addPacks();
    menu()->addSeparator();
    QMenu* recent = menu()->addMenu(tr("Recent files"));
    for (const QString& path : m_storage->preferences().get(preference::recentFiles)) {
        recent->addAction(withoutMnemonics(QFileInfo(path).fileName()), this,
                          [this, path] { emit fileChosen(path); });
    }
    recent->setEnabled(!recent->isEmpty());
    menu()->addAction(tr("Open a word list…"), this, [this] { emit fileChosen({}); });
}

} // namespace wordhall
