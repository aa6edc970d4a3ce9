#pragma once

#include <QWidget>

class QLabel;

namespace wordhall {

class ProgressTrack;

/// The time left, in figures and as a bar that runs down. Screen readers hear it now and then.
class ClockBar : public QWidget {
    Q_OBJECT

public:
    explicit ClockBar(QWidget* parent = nullptr);

    /// `alsoSpoken` follows the time whenever that is announced.
    void setSeconds(int left, int total, const QString& alsoSpoken = {});

private:
    QLabel* m_figures;
    ProgressTrack* m_track;
    int m_left = 0;
};

} // namespace wordhall
