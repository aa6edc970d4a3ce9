#include "ui/page.h"

#include "session/game_session.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/words_button.h"

#include <QEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLayout>
#include <QMenu>

namespace wordhall {

void Page::wireHeader()
{
    if (const auto* home = findChild<QPushButton*>("homeButton"))
        connect(home, &QPushButton::clicked, this, [this] { emit navigate({}); });
    if (const auto* help = findChild<QPushButton*>("helpButton"))
        connect(help, &QPushButton::clicked, this, &Page::helpRequested);
    if (const auto* words = findChild<WordsButton*>())
        connect(words, &WordsButton::fileChosen, this, &Page::fileRequested);
}

void Page::offerGames(QPushButton* button, const QList<std::pair<QString, QString>>& games,
                      const Launch& current)
{
    button->setMenu(new QMenu(button));
    for (const auto& [game, title] : games) {
        const Launch launch{current.screen, game, current.source, current.list};
        QAction* action =
            button->menu()->addAction(title, this, [this, launch] { emit navigate(launch); });
        action->setData(game);
        if (game == current.game) {
            action->setCheckable(true);
            action->setChecked(true);
            button->setText(title);
            button->setAccessibleName(tr("Mode: %1").arg(title));
        }
    }
}

WordLoader Page::loaderFor(const Launch& launch, const WordSource& usual,
                           WordLoader::Purpose purpose) const
{
    WordLoader loader(m_storage, launch.source.value_or(usual), purpose);
    if (launch.list)
        loader.setList(*launch.list);
    return loader;
}

std::optional<OpenWords> Page::loadWords(const WordLoader& loader)
{
    const auto load = [&loader](const ProgressReport& report) { return loader.load(report); };
    const std::optional<Result<OpenWords>> words =
        loader.source().kind == WordSource::Kind::File ? resultOf(nullptr, load) : load({});
    if (words && *words)
        return **words;
    if (words)
        emit notice(words->problem().message());
    return std::nullopt;
}

std::optional<Page::Start> Page::startFor(const Launch& launch, const WordSource& usual)
{
    const WordSource source = launch.source.value_or(usual);
    const QJsonObject save =
        launch.seed ? QJsonObject() : GameSession::claimSave(m_storage, launch.game, source);
    const auto resumed = [&]() -> std::optional<Start> {
        const std::optional<OpenWords> words = loadWords(WordLoader::forSave(m_storage, save));
        return words ? std::optional(Start{*words, save}) : std::nullopt;
    };
    const bool fileHasGone =
        source.kind == WordSource::Kind::File && !launch.list && !QFileInfo::exists(source.name);
    if (!save.isEmpty() && (launch.resume || fileHasGone))
        return resumed();

    const std::optional<OpenWords> fresh = loadWords(loaderFor(launch, usual));
    if (!fresh)
        return std::nullopt;
    if (!launch.list && !fresh->report.isEmpty())
        emit notice(fresh->report.join(u'\n'));
    const QJsonObject now = fresh->toJson();
    const auto unchanged = [&](const char* key) { return save["words"][key] == now[key]; };
    if (unchanged("copy") && unchanged("familyFilter") && unchanged("strictSpelling"))
        return Start{*fresh, save};
    // New settings wait for the next game, but an edited list is meant to be played at once.
    const bool sameWords = unchanged("copy") || source.kind == WordSource::Kind::Missed;
    return GameSession::isUnderway(save) && sameWords ? resumed() : Start{*fresh, {}};
}

bool Page::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fitTitle();
    return QWidget::event(event);
}

void Page::fitTitle()
{
    // In a narrow window the header's buttons need the room, and the title bar still names the
    // page.
    auto* title = findChild<QLabel*>("titleLabel", Qt::FindDirectChildrenOnly);
    if (!title || !parentWidget())
        return;
    const QLayout* header = layout()->itemAt(0)->layout();
    const QMargins margins = layout()->contentsMargins();
    int needed = margins.left() + header->sizeHint().width() + margins.right();
    if (title->isHidden())
        needed += title->sizeHint().width() + header->spacing();
    title->setVisible(needed <= parentWidget()->width());
}

} // namespace wordhall
