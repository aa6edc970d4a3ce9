#pragma once

#include "../storage/storage_samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

#include <memory>

namespace wordhall::testing {

struct Finished {
    /// -1 for a crash.
    int status = -1;
    QString out;
    QString err;

    QStringList lines() const { return out.split(u'\n', Qt::SkipEmptyParts); }
    QJsonObject json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// A running wordhall-cli.
class Program {
public:
    Program(const QString& folder, const QString& program, const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("WORDHALL_HOME", folder + "/Δοκιμή é");
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(folder);
        m_process.start(program, arguments);
    }

    /// Types `input`, and returns what is printed up to the next `prompt`.
    QString say(const QByteArray& input, const QRegularExpression& prompt)
    {
        m_process.write(input);
        QByteArray text;
        while (!prompt.match(textOf(text)).hasMatch() && m_process.waitForReadyRead(patience))
            text += m_process.readAllStandardOutput();
        return textOf(text);
    }

    Finished finish(const QByteArray& input = {})
    {
        m_process.write(input);
        m_process.closeWriteChannel();
        m_process.waitForFinished(patience);
        const bool exited = m_process.state() == QProcess::NotRunning &&
                            m_process.exitStatus() == QProcess::NormalExit;
        return {exited ? m_process.exitCode() : -1, textOf(m_process.readAllStandardOutput()),
                textOf(m_process.readAllStandardError())};
    }

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished(patience);
    }

private:
    static constexpr int patience = 120'000;
    static QString textOf(const QByteArray& bytes)
    {
        return QString::fromUtf8(bytes).remove(u'\r');
    }

    QProcess m_process;
};

/// A working folder in which wordhall-cli runs, with a data folder of its own.
class Terminal : public Home {
public:
    std::unique_ptr<Program> start(const QString& arguments) const
    {
        return std::make_unique<Program>(path(), WORDHALL_CLI, QProcess::splitCommand(arguments));
    }

    Finished run(const QString& arguments, const QByteArray& input = {}) const
    {
        return start(arguments)->finish(input);
    }

    /// Runs a POSIX shell script in which "$0" is the program.
    Finished runShell(const QString& script, const QByteArray& input = {}) const
    {
        return Program(path(), "/bin/sh", {"-c", script, WORDHALL_CLI}).finish(input);
    }

    /// "hangman file:a.txt Al 360" for each entry.
    QStringList scores() const
    {
        QStringList rows;
        for (const QJsonValue table : run("scores --json").json().value("tables").toArray()) {
            for (const QJsonValue entry : table["entries"].toArray()) {
                rows.append(QStringList{table["game"].toString(), table["source"].toString(),
                                        entry["name"].toString(),
                                        QString::number(entry["score"].toInt())}
                                .join(u' '));
            }
        }
        return rows;
    }
};

} // namespace wordhall::testing

#define VERIFY_HOLDS(text, part) QVERIFY2(QString(text).contains(part), qUtf8Printable(text))
