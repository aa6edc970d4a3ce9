#pragma once

#include "core/result.h"

#include <optional>

namespace wordhall::cli {

enum ExitStatus { Success = 0, BadInput = 1, BadUsage = 2 };

/// Standard input and output as Unicode: UTF-8 in pipes and files, wide text in a Windows console.
void write(QByteArrayView utf8);
void print(const QString& line = {});
/// With no line end.
void printPart(const QString& text);
void printJson(const QJsonObject& json);
void printNotice(const QString& line);
void printNotices(const QStringList& lines);
ExitStatus fail(const Problem& problem);
ExitStatus failUsage(const QString& cause);

/// Nothing at the end of input. An answer that comes from a pipe is echoed, unless told not to.
std::optional<QString> ask(const QString& prompt, bool echo = true);

bool isInteractive();
/// Rewrites one line of standard error, if that is a terminal. An empty text clears it.
void showProgress(const QString& text);
/// Whether all output has reached its destination.
bool finishOutput();

} // namespace wordhall::cli
