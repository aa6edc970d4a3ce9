#pragma once

#include <QIcon>
#include <QWidget>

namespace wordhall {

/// The first three of a score table, as avatars on steps. The table itself says the same in words.
class Podium : public QWidget {
    Q_OBJECT

public:
    struct Place {
        QIcon avatar;
        int score = 0;
    };

    explicit Podium(QWidget* parent = nullptr) : QWidget(parent) {}

    void setPlaces(const QList<Place>& places);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<Place> m_places;
};

} // namespace wordhall
