#include "games/board/match.h"

#include <QCoreApplication>
#include <QSaveFile>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace wordhall::board {
namespace {

/// A random rack in a real position, and how much better its best move was than other racks' there.
struct Sample {
    Tiles rack;
    float gain = 0;
};

std::vector<Sample> playSamples(const Engine& engine, size_t count, Random& random)
{
    constexpr int racksInPosition = 6;
    std::vector<Sample> samples;
    MoveFinder finder;
    while (samples.size() < count) {
        Match match(engine.letters, engine.squares.size(), 2, random.fork());
        Position position(engine, WordLevel::Offered, match.grid());
        while (!match.isOver() && match.bag().size() >= rackSize) {
            const View view = match.view(match.seatToMove());
            const Outlook outlook = view.outlook(engine.letters);
            float mean = 0;
            for (int tried = 0; tried < racksInPosition; ++tried) {
                Tiles rack = engine.letters.fullBag();
                random.shuffle(rack);
                rack.resize(rackSize);
                samples.push_back(
                    {rack, float(finder.best(position, rack, outlook).worth) / worthOfPoint});
                mean += samples.back().gain / racksInPosition;
            }
            for (Sample& sample : std::span(samples).last(racksInPosition))
                sample.gain = (sample.gain - mean) * racksInPosition / (racksInPosition - 1);
            const Move move = finder.best(position, view.rack, outlook);
            match.play(move);
            position.lay(move);
        }
    }
    return samples;
}

/// LeaveValues in floating point. Any part of a random rack is a leave that was filled up at
/// random, so each rack teaches the worth of all its parts.
class Network {
public:
    explicit Network(Random& random)
    {
        for (Row& row : m_rows)
            std::ranges::generate(row,
                                  [&random] { return float(random.below(2001) - 1000) / 4000; });
    }

    void learn(const std::vector<Sample>& samples, Random& random)
    {
        const size_t steps = samples.size() * 40;
        for (size_t step = 0; step < steps; ++step) {
            const Sample& sample = samples[size_t(random.below(qsizetype(samples.size())))];
            Tiles kept = sample.rack;
            random.shuffle(kept);
            kept.resize(std::min(rackSize - 1, int(random.below(rackSize + 1))));
            fit(kept, sample.gain, 1.5e-4F * float(steps - step) / float(steps));
        }
    }

    QString text(const Letters& letters) const
    {
        QString lines =
            "# The worth of kept tiles in Board, fitted to self-play by wordhall-leaves.\n";
        const auto add = [&lines](const QString& name, const Row& row) {
            lines += name;
            for (const float weight : row)
                lines += u' ' + QString::number(std::lround(weight * LeaveValues::one));
            lines += u'\n';
        };
        add("start", m_rows.at(start));
        add("output", m_rows.at(output));
        for (size_t row = 0; row < size_t(letters.last() + 1) * LeaveValues::copies; ++row)
            add(letters.face(Tile(row / LeaveValues::copies)), m_rows.at(row));
        return lines;
    }

private:
    using Row = std::array<float, LeaveValues::width>;
    static constexpr size_t start = size_t(mostLetters + 1) * LeaveValues::copies;
    static constexpr size_t output = start + 1;

    void fit(const Tiles& kept, float target, float rate)
    {
        QVarLengthArray<Row*, 8> rows{&m_rows[start]};
        for (const Tile* tile = kept.begin(); tile != kept.end(); ++tile)
            rows.append(&m_rows[size_t(*tile) * LeaveValues::copies +
                                size_t(std::min<qsizetype>(std::count(kept.begin(), tile, *tile),
                                                           LeaveValues::copies - 1))]);
        Row sums{};
        for (const Row* row : rows)
            std::ranges::transform(sums, *row, sums.begin(), std::plus());
        Row& weights = m_rows[output];
        float error = target;
        for (size_t at = 0; at < sums.size(); ++at)
            error -= std::max(sums[at], 0.0F) * weights[at];
        Row change{};
        for (size_t at = 0; at < sums.size(); ++at) {
            change[at] = sums[at] > 0 ? rate * error * weights[at] : 0;
            weights[at] += rate / 4 * error * std::max(sums[at], 0.0F);
        }
        for (Row* row : rows)
            std::ranges::transform(*row, change, row->begin(), std::plus());
    }

    std::array<Row, output + 1> m_rows{};
};

} // namespace

/// Each generation plays by what the one before it learned, starting from nothing.
static QString learnLeaves(Engine engine)
{
    Random random(1);
    Network network(random);
    engine.leaves = {};
    for (const size_t racks : {100'000, 100'000, 200'000, 400'000, 1'500'000}) {
        network.learn(playSamples(engine, racks, random), random);
        engine.leaves = {network.text(engine.letters), engine.letters};
    }
    return network.text(engine.letters);
}

} // namespace wordhall::board

int main(int argc, char** argv)
{
    using namespace wordhall;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const Result<WordRepository> words = WordRepository::builtIn(arguments.value(1));
    const auto engine =
        words ? board::Engine::make(*words, tileSetFor(*words), board::Squares::standard())
              : words.problem();
    QSaveFile file(arguments.value(2));
    if (arguments.size() != 3 || !engine || !file.open(QIODevice::WriteOnly)) {
        std::fputs("Usage: wordhall-leaves LANGUAGE FILE\n", stderr);
        return 2;
    }
    file.write(board::learnLeaves(**engine).toUtf8());
    return file.commit() ? 0 : 1;
}
