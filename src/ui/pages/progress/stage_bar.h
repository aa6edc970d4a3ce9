#pragma once

#include <QWidget>

#include <array>

namespace wordhall {

/// The shares of new, learning and learned words. The label under it gives their numbers.
class StageBar : public QWidget {
    Q_OBJECT

public:
    explicit StageBar(QWidget* parent = nullptr) : QWidget(parent) {}

    void setCounts(const std::array<int, 3>& counts);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<int, 3> m_counts{};
};

} // namespace wordhall
