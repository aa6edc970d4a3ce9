#pragma once

#include <QString>
#include <QStringList>

#include <functional>
#include <optional>

class QWidget;

namespace wordhall {

/// Asks for a line of text, and passes on any answer that is not blank.
void askForText(QWidget* parent, const QString& caption, const QString& text,
                const std::function<void(const QString&)>& then);
/// Asks before something that cannot be undone. Enter and Esc both decline.
void confirmLoss(QWidget* parent, const QString& question, const QString& action,
                 const std::function<void()>& then);

enum class LossAnswer { Cancelled, Confirmed, Otherwise };
/// The same, waiting for the answer. `otherwise`, unless it is empty, is a way round the loss.
LossAnswer askAboutLoss(QWidget* parent, const QString& question, const QString& action,
                        const QString& otherwise);

/// Asks of each pair of namesakes whether they are one person. Nothing if the user cancels.
std::optional<QList<bool>> askWhetherTheSame(QWidget* parent, const QStringList& questions);

} // namespace wordhall
