#pragma once

#include <QList>
#include <QWidget>

namespace wordhall {

/// A bead for each word of a round.
class RoundTrack : public QWidget {
    Q_OBJECT

public:
    /// A missed word's bead is hollow, and one that is still to come is thin.
    enum class Bead { Ahead, Answered, Right, Missed };

    explicit RoundTrack(QWidget* parent = nullptr) : QWidget(parent) {}

    void setBeads(const QList<Bead>& beads);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Bead> m_beads;
};

} // namespace wordhall
