#pragma once

#include "games/spelling/spelling_model.h"

#include <QListWidget>

namespace wordhall {

/// A round's first attempts, each with a tick or with its difference from the word. Choosing a
/// row says the word.
class MarkedSheet : public QListWidget {
    Q_OBJECT

public:
    explicit MarkedSheet(QWidget* parent = nullptr);

    void setAttempts(const QList<SpellingAttempt>& attempts, const QString& language);

private:
    class RowPainter;

    QList<SpellingAttempt> m_attempts;
    QString m_language;
};

} // namespace wordhall
