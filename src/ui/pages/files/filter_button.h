#pragma once

#include "storage/stores/preferences.h"

#include <QHash>
#include <QPushButton>

namespace wordhall {

/// Says how many words of a list the family filter removes. Its menu names them, and keeps any.
class FilterButton : public QPushButton {
    Q_OBJECT

public:
    explicit FilterButton(QWidget* parent = nullptr);

    /// `blocked` includes the words that were kept before. It hides if there are none.
    void setWords(const QStringList& blocked, const Preferences& preferences);
    /// Makes the choices last, for this list and any other.
    void store(Preferences& preferences) const;

private:
    int removedCount() const;
    void fillMenu();
    void keep(const QStringList& words, bool keeps);
    void showCount();

    QStringList m_blocked;
    QHash<QString, bool> m_isKept;
};

} // namespace wordhall
