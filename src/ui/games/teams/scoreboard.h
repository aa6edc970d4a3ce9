#pragma once

#include <QLabel>

namespace wordhall {

/// The teams' names and scores, as large as their space allows. Its text is for screen readers.
class Scoreboard : public QLabel {
    Q_OBJECT

public:
    explicit Scoreboard(QWidget* parent = nullptr);

    /// The `marked` teams are filled in, and have a pointer below them.
    void setScores(const QStringList& teams, const QList<int>& scores, const QList<int>& marked);
    /// The height of a score's digits, in pixels.
    int figureSize() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF cardOf(qsizetype team) const;

    QStringList m_teams;
    QList<int> m_scores;
    QList<int> m_marked;
};

} // namespace wordhall
