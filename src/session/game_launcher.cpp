#include "session/game_launcher.h"

#include "core/wall_clock.h"
#include "learning/course_progress.h"
#include "learning/daily_record.h"
#include "session/daily_puzzles.h"
#include "session/pupil_work.h"
#include "session/resume_policy.h"
#include "storage/stores/audience.h"

#include <QFileInfo>

namespace wordhall {

/// One launch, which may have to wait twice: for words to be read, and for the game to be set up.
class GameLauncher::Attempt : public std::enable_shared_from_this<Attempt> {
public:
    Attempt(const GameLauncher& launcher, GameRequest request, ModeInfo mode, Runner runner,
            std::function<void(const Launched&)> done)
        : m_storage(launcher.m_storage), m_inTerminal(launcher.m_frontEnd == FrontEnd::Terminal),
          m_random(launcher.m_random.fork()), m_request(std::move(request)),
          m_mode(std::move(mode)), m_runner(std::move(runner)), m_done(std::move(done)),
          m_player(m_request.player ? *m_request.player : m_storage.players().current())
    {
    }

    void begin()
    {
        if (m_request.resume >= GameRequest::Resume::Required)
            return continueLatest();
        if (const std::optional<SavedGame> save =
                m_storage.saves().find(m_player, m_request.saveId))
            return takeUp(*save);
        if (m_mode.kind == ModeInfo::Kind::Daily)
            return beginDaily();
        loadWords(freshLoader(), [](Attempt& self, const OpenWords& words) { self.decide(words); });
    }

private:
    using Next = std::function<void(Attempt&, const OpenWords&)>;

    QList<SavedGame> ownSaves() const
    {
        QList<SavedGame> saves = isSaved() ? m_storage.saves().of(m_player) : QList<SavedGame>();
        saves.removeIf([this](const SavedGame& save) { return save.inTerminal != m_inTerminal; });
        return saves;
    }

    bool isSaved() const { return m_request.resume != GameRequest::Resume::Unsaved; }

    People people() const
    {
        People people;
        for (const Profile& player : m_storage.players().all())
            people.all.append({player.name, player.allIds()});
        if (!m_storage.players().find(m_player.id))
            people.all.append({m_player.name, {m_player.id}});
        return people;
    }

    WordSource usualSource() const
    {
        if (m_mode.kind == ModeInfo::Kind::Daily)
            return dailySource(m_storage, m_player);
        const bool isHarder = audienceOf(m_player) == Audience::Keen &&
                              m_mode.usualTier == Tier::Everyday && gameOfMode(m_mode.id)->hasTiers;
        return WordSource::builtIn(wordLanguage(m_storage.preferences()),
                                   isHarder ? Tier::Tricky : m_mode.usualTier);
    }

    void continueLatest()
    {
        QList<SavedGame> saves =
            m_request.player ? m_storage.saves().of(m_player) : m_storage.saves().ofEveryone();
        saves.removeIf([this](const SavedGame& save) { return save.inTerminal != m_inTerminal; });
        if (m_request.resume == GameRequest::Resume::RequiredOfAnyMode) {
            const QStringList modes = gameOfMode(m_mode.id)->modeIds();
            saves.removeIf([&modes](const SavedGame& save) { return !modes.contains(save.mode); });
            if (const auto latest = std::ranges::max_element(saves, {}, &SavedGame::standing);
                latest != saves.end())
                m_mode = *findMode(latest->mode);
        }
        const std::optional<SavedGame> save = foremostSave(saves, m_mode.id);
        if (!save)
            return m_done(Problem{.cause = GameLauncher::tr("There is no game to continue.")});
        m_player = m_storage.players().find(save->player).value_or(Profile{save->player});
        takeUp(*save);
    }

    void beginDaily()
    {
        const WordSource source = m_request.source.value_or(usualSource());
        if (source.kind != WordSource::Kind::BuiltIn)
            return m_done(Problem{.cause = GameLauncher::tr("Daily puzzles use built-in words.")});
        if (m_request.day.isNull())
            m_request.day = wall_clock::today();
        m_request.seed.reset();
        if (const std::optional<SavedGame> save = m_storage.saves().find(
                m_player, SavedGame::dailyId(m_mode.id, source, m_request.day)))
            return takeUp(*save);
        const DailyRecord record(m_storage.progress().reader(m_player.id).dailyEvents());
        if (record.result(m_request.day, m_mode.id, source.key()))
            return m_done(
                Problem{.cause = GameLauncher::tr("You have already played this puzzle.")});
        // The puzzle is the same for everyone, whatever their own words and settings.
        WordLoader loader(m_storage, source);
        loader.options() = {};
        loadWords(loader, [](Attempt& self, const OpenWords& words) { self.setUp(words); });
    }

    /// The save whose words stand in for those that were asked for, if any does.
    std::optional<SavedGame> lendingSave() const
    {
        if (!m_request.source) {
            // A table stays on the list that it was given.
            std::optional<SavedGame> table = chooseSave(ownSaves(), m_mode, {}, false).predecessor;
            const bool keepsList = table && !m_request.seed && table->mode == m_mode.id &&
                                   table->words.source.kind != WordSource::Kind::BuiltIn;
            return keepsList ? table : std::nullopt;
        }
        WordSource gone = *m_request.source;
        if (gone.kind != WordSource::Kind::File || m_request.list || !m_request.copyId.isEmpty() ||
            m_request.resume != GameRequest::Resume::IfSaved || QFileInfo::exists(gone.name))
            return std::nullopt;
        gone.fileId = m_storage.store<WordFileStore>().idAt(gone.name);
        QList<SavedGame> saves = ownSaves();
        saves.removeIf([&gone](const SavedGame& save) {
            return gone.fileId.isEmpty() || save.words.source.key() != gone.key();
        });
        return foremostSave(saves, m_mode.id);
    }

    WordLoader freshLoader() const
    {
        const std::optional<SavedGame> lender = lendingSave();
        WordLoader loader(m_storage,
                          lender ? lender->words.source : m_request.source.value_or(usualSource()),
                          isSaved() ? WordLoader::Purpose::Game : WordLoader::Purpose::Lookup);
        if (loader.source().kind == WordSource::Kind::File)
            loader.setCopy(lender ? lender->words.copyId : m_request.copyId);
        if (m_request.list)
            loader.setList(*m_request.list);
        WordOptions& options = loader.options();
        options.familyFilter = m_request.familyFilter.value_or(options.familyFilter);
        if (m_request.strictSpelling)
            options.spelling = *m_request.strictSpelling ? Spelling::Strict : Spelling::Relaxed;
        return loader;
    }

    /// Slow work goes to the runner. `work` must not touch Storage.
    template <typename Value>
    void run(bool isSlow, std::function<Result<Value>(const ProgressReport&)> work,
             std::function<void(Attempt&, const Value&)> next)
    {
        const auto result = std::make_shared<std::optional<Result<Value>>>();
        const auto compute = [result, work = std::move(work)](const ProgressReport& report) {
            result->emplace(work(report));
        };
        const auto then = [self = shared_from_this(), result, next = std::move(next)] {
            if (**result)
                next(*self, ***result);
            else
                self->m_done((*result)->problem());
        };
        if (isSlow)
            return m_runner(compute, then);
        compute({});
        then();
    }

    void loadWords(const WordLoader& loader, const Next& next)
    {
        run<OpenWords>(
            loader.isSlow(), [loader](const ProgressReport& report) { return loader.load(report); },
            next);
    }

    void decide(OpenWords words)
    {
        words.identify(m_storage);
        const bool mayResume = m_request.resume == GameRequest::Resume::IfSaved && !m_request.seed;
        m_choice = chooseSave(ownSaves(), m_mode, words, mayResume);
        if (!m_request.list)
            m_notices = words.report;
        if (!m_choice.resumed || m_choice.resumed->words.playsLike(words))
            return setUp(words);
        if (m_choice.resumed->words.copyId != words.copyId &&
            words.source.kind != WordSource::Kind::Missed) {
            m_notices = {GameLauncher::tr("This game goes on with the words it began with. The "
                                          "changed list is for the next.")};
        }
        takeUp(*m_choice.resumed);
    }

    void takeUp(const SavedGame& save)
    {
        m_choice.resumed = save;
        WordLoader loader = WordLoader::forSave(m_storage, save.words);
        if (save.day.isValid())
            loader.options() = {};
        loadWords(loader, [](Attempt& self, const OpenWords& words) { self.setUp(words); });
    }

    SavedGame newSave(const OpenWords& words) const
    {
        const bool isDaily = m_mode.kind == ModeInfo::Kind::Daily;
        const QDate day = isDaily ? m_request.day : QDate();
        const QString id = isDaily ? SavedGame::dailyId(m_mode.id, words.source, day) : newId();
        SavedGame save{.id = id,
                       .resultId = isDaily ? idFromText(id + m_player.id) : id,
                       .mode = m_mode.id,
                       .player = m_player.id,
                       .words = static_cast<const SavedWords&>(words),
                       .day = day,
                       .begun = wall_clock::today(),
                       .inTerminal = m_inTerminal,
                       .seeded = m_request.seed.has_value(),
                       .options = m_request.options};
        // A table that goes on with other words stays one save, so no backup can bring back its
        // past.
        if (const auto& table = m_choice.predecessor;
            table && table->mode == m_mode.id && table->standing == Standing::Resting) {
            save.id = table->id;
            save.player = table->player;
            save.lineage = table->lineage;
        }
        return save;
    }

    void setUp(const OpenWords& words)
    {
        const bool isAssigned = words.source.kind == WordSource::Kind::Assignment;
        if (isAssigned && m_mode.isTest()) {
            const bool hasBegun =
                m_choice.resumed && m_choice.resumed->standing == Standing::Underway;
            if (const auto refusal = testRefusal(m_storage, m_player, words.source.name, hasBegun))
                return m_done(*refusal);
        }
        // Whoever plays the class's list is a pupil, even if nobody has signed in since.
        // An unlisted mode is started from the teacher's own tools.
        if (isAssigned && m_mode.kind != ModeInfo::Kind::Unlisted)
            m_storage.pin().lock();
        SavedGame save = m_choice.resumed.value_or(newSave(words));
        save.words = static_cast<const SavedWords&>(words);
        const SavedGame earlier =
            m_choice.resumed ? save : m_choice.predecessor.value_or(SavedGame());
        const PlaySetup setup{
            .words = words.words,
            .tier = words.source.tier,
            .random = m_request.seed ? Random(*m_request.seed) : m_random,
            .player = {.name = m_player.name, .player = m_player.id},
            .people = people(),
            .day = save.day,
            .options = save.options,
            .flags = m_request.flags,
            .earlier = earlier.state,
            .continuesMode = earlier.mode == m_mode.id,
            .isAssigned = isAssigned,
            .familyFilter = words.familyFilter,
            .reader = m_request.reader,
            .usualRival = audienceOf(m_player) == Audience::Keen     ? PlayerKind::HardComputer
                          : audienceOf(m_player) == Audience::Casual ? PlayerKind::MediumComputer
                                                                     : PlayerKind::EasyComputer};
        const auto log = m_mode.use == ModeInfo::Use::SpellingCourse
                             ? std::optional(m_storage.progress().reader(m_player))
                             : std::nullopt;
        run<PlayMaker>(
            m_mode.isSlowToPrepare || words.source.kind == WordSource::Kind::File,
            [prepare = m_mode.prepare, setup, log](const ProgressReport&) {
                PlaySetup planned = setup;
                if (log)
                    planned.options =
                        CourseProgress(Course::of(setup.words.alphabet().language()), log->events())
                            .plan()
                            .toJson();
                return prepare(planned);
            },
            [words, save](Attempt& self, const PlayMaker& make) {
                self.finish(words, save, make);
            });
    }

    void finish(const OpenWords& words, const SavedGame& save, const PlayMaker& make)
    {
        const auto session =
            std::make_shared<GameSession>(m_storage, m_mode, m_player, words, save, make());
        session->notices = m_notices;
        if (!isSaved()) {
            session->startUnsaved();
        } else if (!m_choice.resumed) {
            session->start(m_choice.replaced);
        } else if (!session->resume()) {
            m_notices = {GameLauncher::tr("The saved game is damaged, so a new one begins.")};
            m_storage.saves().setAside(save);
            m_choice.resumed.reset();
            if (m_choice.predecessor && m_choice.predecessor->id == save.id)
                m_choice.predecessor->standing = Standing::Unplayed;
            m_request.day = save.day;
            return setUp(words);
        }
        m_done(session);
    }

    Storage& m_storage;
    bool m_inTerminal;
    Random m_random;
    GameRequest m_request;
    ModeInfo m_mode;
    Runner m_runner;
    std::function<void(const Launched&)> m_done;
    Profile m_player;
    ResumeChoice m_choice;
    QStringList m_notices;
};

void GameLauncher::launch(const GameRequest& request, const Runner& runner,
                          const std::function<void(const Launched&)>& done) const
{
    const std::optional<ModeInfo> mode = findMode(request.mode);
    if (!mode)
        return done(Problem{.cause = tr("There is no game called “%1”.").arg(request.mode)});
    std::make_shared<Attempt>(*this, request, *mode, runner, done)->begin();
}

GameLauncher::Launched GameLauncher::launch(const GameRequest& request) const
{
    Launched launched = Problem();
    const auto runHere = [](const Work& work, const std::function<void()>& then) {
        work({});
        then();
    };
    launch(request, runHere, [&launched](const Launched& result) { launched = result; });
    return launched;
}

QList<SavedGame> GameLauncher::unfinished(const Profile& player) const
{
    QList<SavedGame> saves = m_storage.saves().of(player);
    saves.removeIf([this](const SavedGame& save) {
        return save.standing != Standing::Underway ||
               save.inTerminal != (m_frontEnd == FrontEnd::Terminal);
    });
    return saves;
}

} // namespace wordhall
