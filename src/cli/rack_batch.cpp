#include "cli/rack_batch.h"

#include "cli/commands.h"

#include <QElapsedTimer>
#include <QFile>
#include <QStringDecoder>

#include <charconv>
#include <deque>
#include <future>

namespace wordhall::cli {
namespace {

constexpr qint64 blockBytes = 32 * 1024;

/// Cuts a file into blocks of whole lines, which decodeText() can then take one at a time.
class LineBlocks {
public:
    explicit LineBlocks(QFile& file) : m_file(file) {}

    /// Empty at the end of the file.
    Result<QByteArray> next()
    {
        for (QByteArray read = m_file.read(blockBytes); !read.isEmpty();
             read = m_file.read(blockBytes)) {
            if (std::exchange(m_atStart, false))
                detectUtf16(read);
            m_carried += m_utf16 ? QString((*m_utf16)(read)).toUtf8() : read;
            // A CR at the very end may be the first half of a CRLF.
            const qsizetype end =
                std::max(m_carried.lastIndexOf('\n'), m_carried.lastIndexOf('\r', -2)) + 1;
            if (end > 0)
                return std::exchange(m_carried, m_carried.mid(end)).left(end);
            if (m_carried.size() > limits::mebibyte)
                return Problem{.cause = Text::tr("A line is longer than the limit of 1 MiB.")};
        }
        if (m_file.error() != QFile::NoError)
            return Problem{.cause = m_file.errorString()};
        return std::exchange(m_carried, {});
    }

private:
    void detectUtf16(const QByteArray& start)
    {
        const Result<DecodedText> decoded = decodeText(start, {});
        if (decoded && decoded->encoding == u"UTF-16LE")
            m_utf16.emplace(QStringDecoder::Utf16LE);
        else if (decoded && decoded->encoding == u"UTF-16BE")
            m_utf16.emplace(QStringDecoder::Utf16BE);
    }

    QFile& m_file;
    QByteArray m_carried;
    bool m_atStart = true;
    std::optional<QStringDecoder> m_utf16;
};

struct SolvedBlock {
    QByteArray output;
    /// Their lines are counted from the start of the block.
    QList<Problem> problems;
    QStringList notices;
    int lines = 0;
    bool unreadable = false;
};

void appendNumber(QByteArray& output, int number)
{
    char digits[16];
    output.append(digits, std::to_chars(digits, digits + sizeof digits, number).ptr - digits);
}

void appendResult(QByteArray& output, const Rack& rack, RackSummary summary, bool json)
{
    // A rack holds only letters, brackets and blanks, so it needs no JSON escaping.
    if (json)
        output += R"({"rack":")";
    output += rack.text().toUtf8();
    output += json ? R"(","count":)" : "\t";
    appendNumber(output, summary.wordCount);
    output += json ? R"(,"best":)" : "\t";
    appendNumber(output, summary.bestScore);
    output += json ? "}\n" : "\n";
}

RackSummary summaryFor(const RackSolver& solver, const Rack& rack, const WordQuery& query)
{
    if (query.pattern.isEmpty())
        return solver.summarise(rack);
    const QList<ScoredWord> words = solver.solve(rack, query);
    return {int(words.size()), words.value(0).score};
}

SolvedBlock solveBlock(const RackSolver& solver, const BatchOptions& options,
                       const QByteArray& bytes)
{
    const Result<DecodedText> decoded = decodeText(bytes, {});
    if (!decoded)
        return {.problems = {decoded.problem()}, .unreadable = true};
    SolvedBlock block{.notices = decoded->notices, .lines = int(decoded->text.count(u'\n'))};
    block.output.reserve(2 * bytes.size());
    int number = 0;
    for (const QStringView line : decoded->text.tokenize(u'\n')) {
        ++number;
        const QStringView text = line.trimmed();
        if (text.isEmpty())
            continue;
        if (const Result<Rack> rack = solver.parseRack(text))
            appendResult(block.output, *rack, summaryFor(solver, *rack, options.query),
                         options.json);
        else
            block.problems.append({{}, number, rack.problem().cause});
    }
    return block;
}

/// Prints solved blocks, and keeps count of lines and faults across them.
class BatchPrinter {
public:
    explicit BatchPrinter(const QFile& file, QString name) : m_file(file), m_name(std::move(name))
    {
        m_sinceProgress.start();
    }

    void print(const SolvedBlock& block)
    {
        constexpr int mostReported = 20;
        write(block.output);
        m_solvedAny = m_solvedAny || !block.output.isEmpty();
        if (!block.notices.isEmpty() && !std::exchange(m_gaveNotice, true))
            printNotice(Problem{m_name, 0, block.notices.join(u' ')}.message());
        for (const Problem& problem : block.problems) {
            if (++m_faults <= mostReported)
                fail({m_name, problem.line == 0 ? 0 : m_lines + problem.line, problem.cause});
        }
        m_lines += block.lines;
        if (m_sinceProgress.hasExpired(100)) {
            const QString done = Text::tr("%1 racks").arg(m_lines);
            showProgress(m_file.isSequential() || m_file.size() == 0
                             ? done
                             : done +
                                   QStringLiteral(", %1%").arg(100 * m_file.pos() / m_file.size()));
            m_sinceProgress.restart();
        }
    }

    ExitStatus finish() const
    {
        showProgress({});
        if (m_faults == 0 && !m_solvedAny)
            printNotice(Problem{m_name, 0, Text::tr("There are no racks to solve.")}.message());
        if (m_faults > 1)
            printNotice(Text::tr("%1 lines were not solved.").arg(m_faults));
        return m_faults == 0 ? Success : BadInput;
    }

private:
    const QFile& m_file;
    QString m_name;
    QElapsedTimer m_sinceProgress;
    int m_lines = 0;
    int m_faults = 0;
    bool m_solvedAny = false;
    bool m_gaveNotice = false;
};

} // namespace

ExitStatus solveBatch(const RackSolver& solver, const BatchOptions& options)
{
    QFile file(options.path);
    if (!(options.path == u"-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly)))
        return fail({options.path, 0, file.errorString()});

    LineBlocks blocks(file);
    BatchPrinter printer(file, options.path);
    // Where no thread can be started, a block is solved on this one.
    const auto launch =
        options.threads > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
    std::deque<std::future<SolvedBlock>> running;
    for (Result<QByteArray> bytes = blocks.next();; running.pop_front()) {
        // One block more than there are threads keeps every core busy while one is printed.
        for (; bytes && !bytes->isEmpty() && int(running.size()) <= options.threads;
             bytes = blocks.next()) {
            running.push_back(
                std::async(launch, solveBlock, std::cref(solver), std::cref(options), *bytes));
        }
        const bool exhausted = running.empty();
        if (exhausted && bytes)
            break;
        const SolvedBlock block =
            exhausted ? SolvedBlock{.problems = {bytes.problem()}} : running.front().get();
        printer.print(block);
        if (exhausted || block.unreadable)
            break;
    }
    return printer.finish();
}

} // namespace wordhall::cli
