#pragma once

#include "ui/widgets/tile_button.h"

namespace wordhall {

/// Rows of letter buttons that fill their space. It is one tab stop; the arrows move within it.
class LetterKeyboard : public QWidget {
    Q_OBJECT
    Q_CLASSINFO("AccessibleRole", "Grouping")
    Q_PROPERTY(int largestKey MEMBER m_largestKey)
    /// How many keys fit in a row in the smallest window.
    Q_PROPERTY(int narrowRow MEMBER m_narrowRow)

public:
    explicit LetterKeyboard(QWidget* parent = nullptr);

    /// `layout` is "qwerty", "azerty" or "qwertz"; anything else keeps the letters' own order.
    void setLetters(const QString& letters, const QString& layout);
    /// Letters that are not in `looks` become plain keys.
    void setLooks(const QHash<QChar, TileLook>& looks);
    /// In pixels before the theme scales them.
    void setLargestKey(int size);
    const QList<TileButton*>& buttons() const { return m_buttons; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void letterClicked(const QString& letter);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void setFaces(const QList<TileFace>& faces);
    QList<int> evenRows(int rows) const;
    QSize keySize(const QList<int>& rows) const;
    bool runsRightToLeft() const;
    void arrange();

    int m_largestKey = 68;
    int m_narrowRow = 13;
    QList<TileButton*> m_buttons;
    QString m_letters;
    /// The keys in each row of a typewriter layout; empty where rows may be chosen freely.
    QList<int> m_fixedRows;
    int m_current = 0;
    bool m_leaving = false;
};

} // namespace wordhall
