#include "ui/pages/modes/modes_page.h"

#include "ui/shell/page_info.h"
#include "ui/theme/theme.h"
#include "ui/widgets/choice_button.h"
#include "ui/widgets/tile_face.h"
#include "ui_modes_page.h"

#include <algorithm>

namespace wordhall {
namespace {

QString wordsOfSave(const SavedGame& save)
{
    return WordSource::describe(save.words.source.key(), save.words.title);
}

} // namespace

ModesPage::ModesPage(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::ModesPage>())
{
    m_form->setupUi(this);
    addHeader();
}

ModesPage::~ModesPage() = default;

void ModesPage::open(const Launch& launch)
{
    const std::optional<GameInfo> game = gameOfMode(launch.request.mode);
    if (!game)
        return emit failed({});
    setAccessibleName(game->title);
    setTitle(game->title);
    m_form->art->setGame(game->id);
    m_form->art->setOnPaper();
    QList<SavedGame> unfinished = GameLauncher(storage(), GameLauncher::FrontEnd::Window)
                                      .unfinished(storage().players().current());
    unfinished.removeIf(
        [ids = game->modeIds()](const SavedGame& save) { return !ids.contains(save.mode); });
    QList<ModeInfo> listed = game->modes;
    listed.removeIf([](const ModeInfo& mode) {
        return mode.kind == ModeInfo::Kind::Daily || mode.kind == ModeInfo::Kind::Unlisted;
    });
    if (listed.isEmpty())
        return emit failed({});
    const QHash<QString, HelpLine> emblems = pageInfo(game->id).emblems;
    for (const ModeInfo& mode : std::as_const(listed)) {
        const HelpLine emblem = emblems.value(mode.id);
        addChoice(mode, launch.request, unfinished)
            .setEmblem(markedTiles(emblem.letters, emblem.marks));
    }
    offerOthers(unfinished);
    emit opened();
}

ChoiceButton& ModesPage::addChoice(const ModeInfo& mode, const GameRequest& current,
                                   QList<SavedGame>& unfinished)
{
    GameRequest request{.mode = mode.id, .source = current.source, .copyId = current.copyId};
    const bool sharesTier = findMode(current.mode)->usualTier == mode.usualTier;
    if (request.source && request.source->kind == WordSource::Kind::BuiltIn && !sharesTier)
        request.source->tier = mode.usualTier;
    const auto save =
        std::find_if(unfinished.begin(), unfinished.end(), [&](const SavedGame& game) {
            return game.mode == mode.id &&
                   (!request.source || request.source->key() == game.words.source.key());
        });
    QString note;
    if (save != unfinished.end()) {
        note = tr("Continue") + " · " + wordsOfSave(*save);
        request = GameRequest::toContinue(*save);
        unfinished.erase(save);
    }

    auto* button = new ChoiceButton(this);
    button->setObjectName(mode.id + "Button");
    button->setLines(mode.shortTitle, mode.explanation, note);
    button->setHighlighted(mode.id == current.mode);
    connect(button, &ChoiceButton::clicked, this,
            [this, request] { emit navigate(Launch::play(request)); });
    m_form->choiceColumn->addWidget(button, 1);
    if (!m_suggested || mode.id == current.mode)
        m_suggested = button;
    return *button;
}

void ModesPage::offerOthers(const QList<SavedGame>& unfinished)
{
    m_form->waitingBox->setHidden(unfinished.isEmpty());
    for (const SavedGame& save : unfinished) {
        const QString line = findMode(save.mode)->shortTitle + " · " + wordsOfSave(save);
        m_form->waitingChoice->addItem(save.score > 0 ? line + " · " + locale().toString(save.score)
                                                      : line);
    }
    connect(m_form->waitingButton, &QPushButton::clicked, this, [this, unfinished] {
        const SavedGame& save = unfinished.at(m_form->waitingChoice->currentIndex());
        emit navigate(Launch::play(GameRequest::toContinue(save)));
    });
}

void ModesPage::present()
{
    for (ChoiceButton* button : findChildren<ChoiceButton*>())
        button->fitWindow();
    m_suggested->setFocus();
}

} // namespace wordhall
