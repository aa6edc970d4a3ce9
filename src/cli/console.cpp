#include "cli/console.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace wordhall::cli {
namespace {

#ifdef Q_OS_WIN
HANDLE handleOf(FILE* stream)
{
    return HANDLE(_get_osfhandle(_fileno(stream)));
}
#endif

bool isTerminal(FILE* stream)
{
#ifdef Q_OS_WIN
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
#else
    return isatty(fileno(stream)) != 0;
#endif
}

void writeTo(FILE* stream, QByteArrayView utf8)
{
#ifdef Q_OS_WIN
    if (isTerminal(stream)) {
        const QString text = QString::fromUtf8(utf8);
        DWORD written = 0;
        WriteConsoleW(handleOf(stream), text.utf16(), DWORD(text.size()), &written, nullptr);
        return;
    }
#endif
    if (!utf8.isEmpty())
        std::fwrite(utf8.data(), 1, size_t(utf8.size()), stream);
}

std::optional<QString> readLine()
{
#ifdef Q_OS_WIN
    if (isTerminal(stdin)) {
        wchar_t buffer[1024];
        DWORD length = 0;
        const bool read = ReadConsoleW(handleOf(stdin), buffer, 1024, &length, nullptr) != 0;
        if (!read || length == 0 || buffer[0] == L'\x1a')
            return std::nullopt;
        return QString::fromWCharArray(buffer, qsizetype(length));
    }
#endif
    std::string line;
    if (!std::getline(std::cin, line))
        return std::nullopt;
    return QString::fromStdString(line);
}

// A name or clue from someone else's file must not be able to steer the terminal.
QByteArray printable(const QString& text)
{
    const auto isControl = [](QChar unit) {
        return (unit < u' ' && unit != u'\n' && unit != u'\t') ||
               (unit >= u'\x7f' && unit <= u'\x9f');
    };
    // Without a branch, so that the compiler tests many units at once.
    unsigned suspects = 0;
    for (const char16_t unit : std::u16string_view(QStringView(text).utf16(), size_t(text.size())))
        suspects |= unsigned(unit < u' ') * unsigned(unit != u'\n') |
                    unsigned(char16_t(unit - 0x7f) <= 0x20);
    if (suspects == 0)
        return text.toUtf8();
    QString safe = text;
    std::ranges::replace_if(safe, isControl, QChar(QChar::ReplacementCharacter));
    return safe.toUtf8();
}

} // namespace

void write(QByteArrayView utf8)
{
    writeTo(stdout, utf8);
}

void print(const QString& line)
{
    printPart(line);
    write("\n");
}

void printPart(const QString& text)
{
    write(printable(text));
}

void printJson(const QJsonObject& json)
{
    write(QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n');
}

void printNotice(const QString& line)
{
    std::fflush(stdout);
    writeTo(stderr, printable("wordhall-cli: " + line + u'\n'));
}

void printNotices(const QStringList& lines)
{
    for (const QString& line : lines)
        printNotice(line);
}

ExitStatus fail(const Problem& problem)
{
    printNotice(problem.message());
    return BadInput;
}

ExitStatus failUsage(const QString& cause)
{
    printNotices({cause, QCoreApplication::translate("Console", "Try wordhall-cli --help.")});
    return BadUsage;
}

std::optional<QString> ask(const QString& prompt, bool echo)
{
    write(printable(prompt));
    std::fflush(stdout);
    std::optional<QString> answer = readLine();
    if (answer)
        answer = answer->remove(QChar::ByteOrderMark).trimmed();
    if (echo && (!answer || !isInteractive()))
        print(answer.value_or(QString()));
    return answer;
}

bool isInteractive()
{
    return isTerminal(stdin);
}

void showProgress(const QString& text)
{
    // Results that scroll past on the same terminal are progress enough.
    if (isTerminal(stderr) && !isTerminal(stdout))
        writeTo(stderr, '\r' + text.leftJustified(40).toUtf8() + '\r');
}

bool finishOutput()
{
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

} // namespace wordhall::cli
