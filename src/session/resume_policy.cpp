#include "session/resume_policy.h"

#include <algorithm>

namespace wordhall {
namespace {

std::optional<SavedGame> tableBefore(const QList<SavedGame>& saves, const ModeInfo& mode)
{
    // The latest table that was played at has the fullest tally.
    QList<SavedGame> played = saves;
    played.removeIf([&mode](const SavedGame& save) {
        return save.mode != mode.id || save.standing == Standing::Unplayed;
    });
    if (!played.isEmpty())
        return played.first();
    if (std::optional<SavedGame> own = foremostSave(saves, mode.id))
        return own;
    const GameInfo game = gameOfMode(mode.id).value_or(GameInfo());
    for (const ModeInfo& other : game.modes) {
        std::optional<SavedGame> save = foremostSave(saves, other.id);
        if (save && other.kind == ModeInfo::Kind::Table)
            return save;
    }
    return std::nullopt;
}

} // namespace

std::optional<SavedGame> foremostSave(const QList<SavedGame>& saves, const QString& mode)
{
    std::optional<SavedGame> foremost;
    // A seeded game is a detour, so the player's own comes before it.
    const auto rank = [](const SavedGame& save) {
        return std::pair(save.standing, save.standing != Standing::Underway || !save.seeded);
    };
    for (const SavedGame& save : saves) {
        if (save.mode == mode && (!foremost || rank(save) > rank(*foremost)))
            foremost = save;
    }
    return foremost;
}

ResumeChoice chooseSave(const QList<SavedGame>& saves, const ModeInfo& mode,
                        const SavedWords& words, bool mayResume)
{
    const bool isTable = mode.kind == ModeInfo::Kind::Table;
    QList<SavedGame> onTheseWords = saves;
    onTheseWords.removeIf([&](const SavedGame& save) {
        return save.mode != mode.id || save.words.source.key() != words.source.key();
    });
    ResumeChoice choice;
    if (isTable)
        choice.predecessor = tableBefore(saves, mode);

    const std::optional<SavedGame> save = foremostSave(onTheseWords, mode.id);
    if (mayResume && save) {
        // Between games, changed words and settings take effect.
        const bool isCurrent = save->words.playsLike(words) &&
                               (!choice.predecessor || choice.predecessor->id == save->id);
        // The course's plan is of the day on which it was made.
        if (save->standing == Standing::Underway ||
            (isCurrent && mode.use != ModeInfo::Use::SpellingCourse))
            choice.resumed = save;
    }

    for (const SavedGame& other : isTable ? saves : onTheseWords) {
        if (other.mode == mode.id && other.standing == Standing::Unplayed)
            choice.replaced.append(other);
    }
    return choice;
}

} // namespace wordhall
