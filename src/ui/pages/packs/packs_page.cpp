#include "ui/pages/packs/packs_page.h"

#include "session/classroom.h"
#include "session/spelling_variety.h"
#include "session/word_loader.h"
#include "ui/print/sheet_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/words_button.h"
#include "ui_packs_page.h"
#include "words/languages.h"
#include "words/theme_packs.h"

namespace wordhall {

PacksPage::PacksPage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::PacksPage>())
{
    m_form->setupUi(this);
    addHeader();
    PackEditor* editor = m_form->editor;
    editor->setStorage(storage);
    connect(editor, &PackEditor::playRequested, this, &Page::navigate);
    connect(editor, &PackEditor::notice, this, &Page::notice);
    connect(editor, &PackEditor::libraryChanged, this, &PacksPage::fillList);
    connect(editor, &PackEditor::titleChanged, this, [this](const QString& title) {
        m_form->packList->currentItem()->setText(WordSource::describePack(title));
    });
    connect(m_form->packList, &QListWidget::currentRowChanged, this, &PacksPage::showPack);
    connect(m_form->importButton, &QPushButton::clicked, this, [this] { emit fileRequested({}); });
    connect(m_form->myWordsButton, &QPushButton::clicked, this,
            [this] { emit navigate({screen::myWords}); });
    connect(m_form->sheetsButton, &QPushButton::clicked, this, &PacksPage::printSheets);
    connect(m_form->newButton, &QPushButton::clicked, this, &PacksPage::newPack);
}

PacksPage::~PacksPage() = default;

void PacksPage::open(const Launch& launch)
{
    computeInBackground(
        this, Waiting::WithProgress,
        [log = storage().progress().reader(storage().players().current())](const ProgressReport&) {
            return ReviewSchedule(log.events()).missed();
        },
        [this, selected = launch.request.source.value_or(WordSource()).name](
            const QList<WordMemory>& missed) {
            m_missed = missed;
            fillList(selected);
            emit opened();
        });
}

void PacksPage::present()
{
    m_form->packList->setFocus();
}

void PacksPage::finishEditing()
{
    m_form->editor->save();
    for (const SchoolClass& group : storage().classes().all())
        Classroom(storage(), group.id).followPack();
}

void PacksPage::newPack()
{
    m_form->editor->save();
    // An import takes up an equal pack, so cancelled attempts leave one empty pack, not many.
    fillList(storage().packs().import(
        {{}, storage().packs().datedTitle(), wordLanguage(storage().preferences())}));
    m_form->editor->pasteList();
}

void PacksPage::printSheets()
{
    m_form->editor->save();
    const QJsonObject source = m_form->packList->currentItem()->data(Qt::UserRole).toJsonObject();
    loadWords({}, WordSource::fromJson(source), [this](const OpenWords& words) {
        (new SheetDialog({{SheetMaker(words.words), words.description()}}, this))->open();
    });
}

void PacksPage::addHeading(const QString& text)
{
    auto* item = new QListWidgetItem(text, m_form->packList);
    item->setFlags(Qt::NoItemFlags);
    item->setFont(Theme::font(theme().px(13), true));
    item->setForeground(theme().mutedInk);
}

void PacksPage::addPack(const WordSource& source, const QString& title)
{
    auto* item = new QListWidgetItem(title, m_form->packList);
    item->setData(Qt::UserRole, source.toJson());
}

void PacksPage::fillList(const QString& selectedId)
{
    m_form->editor->save();
    QListWidget* list = m_form->packList;
    list->clear();
    const QList<WordPack> packs = storage().packs().packs();
    const QString player = storage().players().current().id;
    QStringList languages;
    for (const WordMemory& word : std::as_const(m_missed))
        languages.append(word.language);
    languages.removeDuplicates();
    if (!packs.isEmpty() || !languages.isEmpty())
        addHeading(tr("My packs"));
    int selected = 1;
    for (auto pack = packs.rbegin(); pack != packs.rend(); ++pack) {
        if (pack->id == selectedId)
            selected = list->count();
        addPack({WordSource::Kind::Pack, pack->id, pack->language},
                WordSource::describePack(pack->title));
    }
    for (const QString& language : std::as_const(languages)) {
        const WordSource source{WordSource::Kind::Missed, player, language};
        const QString suffix =
            languages.size() > 1 ? " · " + nativeLanguageName(language) : QString();
        addPack(source, WordSource::describe(source.key(), {}) + suffix);
    }
    addHeading(tr("Themes"));
    for (const QString& id : themePackIds())
        addPack({WordSource::Kind::Theme, id, wordLanguage(storage().preferences())},
                themePackTitle(id));
    list->setCurrentRow(selected);
}

void PacksPage::showPack(int row)
{
    const QListWidgetItem* item = m_form->packList->item(row);
    if (!item || item->flags() == Qt::NoItemFlags)
        return;
    m_form->editor->save();
    const WordSource source = WordSource::fromJson(item->data(Qt::UserRole).toJsonObject());
    WordPack pack{source.name, item->text(), source.language};
    if (source.kind == WordSource::Kind::Missed)
        pack.rows = listIn(m_missed, source.language).entries;
    else if (source.kind == WordSource::Kind::Theme)
        pack = themePack(source.name, source.language,
                         spellingVariety(storage().preferences(), source.language))
                   .value_or(pack);
    else
        pack = storage().packs().pack(source.name).value_or(pack);
    m_form->editor->showPack(pack, source);
}

} // namespace wordhall
