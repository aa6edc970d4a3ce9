#include "ui/pages/home/game_card.h"

#include "learning/progress_report.h"
#include "ui/shell/page_info.h"
#include "ui/theme/widget_look.h"
#include "ui_game_card.h"

#include <algorithm>

namespace wordhall {

GameCard::GameCard(GameInfo game, QWidget* parent)
    : QFrame(parent), m_form(std::make_unique<Ui::GameCard>()), m_game(std::move(game))
{
    m_form->setupUi(this);
    setObjectName(m_game.id + "Card");
    setAccessibleName(m_game.title);
    setFocusProxy(m_form->playButton);
    m_form->art->setGame(m_game.id);
    m_form->title->setText(m_game.title);
    setToolTip(m_game.blurb);
    // Five cards side by side leave the row room for one button.
    auto* const corner = new QHBoxLayout(m_form->art);
    corner->setContentsMargins({});
    corner->addWidget(m_form->modesButton, 0, Qt::AlignTop | Qt::AlignRight);
    m_form->modesButton->setText(QStringLiteral("…"));
    m_form->status->setObjectName(m_game.id + "Status");
    m_form->playButton->setObjectName(m_game.id + "Button");
    m_form->modesButton->setObjectName(m_game.id + "ModesButton");
    m_form->modesButton->setAccessibleName(tr("Modes of %1").arg(m_game.title));
    m_form->modesButton->setToolTip(m_form->modesButton->accessibleName());
    connect(m_form->playButton, &QPushButton::clicked, this,
            [this] { emit chosen(Launch::play(m_request)); });
    connect(m_form->modesButton, &QPushButton::clicked, this, [this] {
        emit chosen({screen::modes, {m_request.mode}});
    });
}

GameCard::~GameCard() = default;

void GameCard::setUnfinished(const QList<SavedGame>& saves, Storage& storage)
{
    const QStringList modes = m_game.modeIds();
    const auto save = std::find_if(saves.begin(), saves.end(), [&modes](const SavedGame& game) {
        return modes.contains(game.mode);
    });
    const bool continues = save != saves.end();
    m_request = continues ? GameRequest::toContinue(*save) : usualRequest(storage, m_game.id);
    QString status = m_game.modes.at(modes.indexOf(m_request.mode)).shortTitle;
    if (continues)
        status += " · " + WordSource::describe(save->words.source.key(), save->words.title);
    m_form->status->setText(status);
    m_form->playButton->setText(continues ? tr("Continue") : tr("Play"));
    m_form->playButton->setAccessibleName(m_form->playButton->text() + ": " + m_game.title);
    m_form->playButton->setAccessibleDescription(status);
}

void GameCard::setFinished(const QList<ProgressEvent>& games)
{
    const int best = progressOf(games, m_request.mode).bestScore();
    if (best > 0 && m_request.saveId.isEmpty())
        m_form->status->setText(findMode(m_request.mode)->shortTitle + " · " +
                                tr("Best: %L1").arg(best));
}

void GameCard::setCompact(bool compact)
{
    m_form->status->setHidden(compact);
    setRole(m_form->title, compact ? "primary" : "heading");
}

} // namespace wordhall
