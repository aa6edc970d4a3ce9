#include "ui/games/shared/letter_keyboard.h"

#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include <algorithm>

namespace wordhall {
namespace {

QStringList typewriterRows(const QString& letters, const QString& layout)
{
    QStringList rows;
    if (layout == u"qwerty")
        rows = {"QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"};
    else if (layout == u"azerty")
        rows = {"AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"};
    else if (layout == u"qwertz")
        rows = {"QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"};
    constexpr qsizetype mostKeys = 45;
    if (rows.isEmpty() || !letters.contains(u'A') || letters.size() > mostKeys)
        return {};
    for (QString& row : rows)
        row.removeIf([&letters](QChar letter) { return !letters.contains(letter); });
    const QString placed = rows.join(QString());
    for (const QChar letter : letters) {
        if (!placed.contains(letter))
            *std::min_element(rows.rbegin(), rows.rend(), [](const auto& left, const auto& right) {
                return left.size() < right.size();
            }) += letter;
    }
    return rows;
}

} // namespace

LetterKeyboard::LetterKeyboard(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::TabFocus);
}

QSize LetterKeyboard::sizeHint() const
{
    const int count = std::max(1, int(m_buttons.size()));
    // The keys of a very long alphabet shrink rather than push the word out of the window.
    constexpr int mostRows = 4;
    const int rows = m_fixedRows.isEmpty()
                         ? std::min(mostRows, (count + m_narrowRow - 1) / m_narrowRow)
                         : int(m_fixedRows.size());
    return QSize(std::min(count, m_narrowRow), rows) * theme().px(Theme::target);
}

void LetterKeyboard::setLetters(const QString& letters, const QString& layout)
{
    const QStringList rows = typewriterRows(letters, layout);
    const QString ordered = rows.isEmpty() ? letters : rows.join(QString());
    if (std::exchange(m_letters, ordered) == ordered)
        return;
    m_fixedRows.clear();
    for (const QString& row : rows)
        m_fixedRows.append(int(row.size()));
    QList<TileFace> faces;
    for (const QChar letter : ordered)
        faces.append({letter, TileLook::Key});
    setFaces(faces);
}

void LetterKeyboard::setFaces(const QList<TileFace>& faces)
{
    while (m_buttons.size() > faces.size())
        delete m_buttons.takeLast();
    for (int at = 0; at < faces.size(); ++at) {
        if (at < m_buttons.size()) {
            m_buttons.at(at)->setFace(faces.at(at));
            continue;
        }
        auto* button = new TileButton(faces.at(at), this);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &TileButton::clicked, this,
                [this, button] { emit letterClicked(button->face().glyph); });
        button->show();
        m_buttons.append(button);
    }
    updateGeometry();
    arrange();
}

void LetterKeyboard::setLooks(const QHash<QChar, TileLook>& looks)
{
    for (TileButton* button : std::as_const(m_buttons)) {
        const QString glyph = button->face().glyph;
        button->setFace({glyph, looks.value(glyph.at(0), TileLook::Key)});
    }
}

void LetterKeyboard::setLargestKey(int size)
{
    m_largestKey = size;
    // The buttons on either side then stay beside the keys.
    const int columns = m_fixedRows.isEmpty() ? std::max(m_narrowRow, int(m_buttons.size() + 1) / 2)
                                              : std::ranges::max(m_fixedRows);
    setMaximumWidth(columns * (theme().px(size) * 8 / 7));
    arrange();
}

QList<int> LetterKeyboard::evenRows(int rows) const
{
    const int count = int(m_buttons.size());
    QList<int> lengths;
    for (int row = 0; row < rows; ++row)
        lengths.append(count / rows + (row < count % rows ? 1 : 0));
    return lengths;
}

QSize LetterKeyboard::keySize(const QList<int>& rows) const
{
    const int widest = width() / *std::max_element(rows.begin(), rows.end());
    const int tall =
        std::min({height() / int(rows.size()), theme().px(m_largestKey), widest * 8 / 7});
    return {std::min(widest, tall * 8 / 7), tall};
}

bool LetterKeyboard::runsRightToLeft() const
{
    return 2 * std::ranges::count_if(
                   m_buttons,
                   [](const TileButton* button) { return button->face().glyph.isRightToLeft(); }) >
           m_buttons.size();
}

void LetterKeyboard::arrange()
{
    if (m_buttons.isEmpty())
        return;
    const auto side = [this](const QList<int>& rows) {
        return std::min(keySize(rows).width(), keySize(rows).height());
    };
    QList<int> rows = m_fixedRows.isEmpty() ? evenRows(1) : m_fixedRows;
    for (int count = 2; m_fixedRows.isEmpty() && count <= m_buttons.size() / 7; ++count) {
        if (side(evenRows(count)) > side(rows))
            rows = evenRows(count);
    }
    const QSize key = keySize(rows);
    int top = (height() - key.height() * int(rows.size())) / 2;
    const bool mirrored = runsRightToLeft();
    auto button = m_buttons.cbegin();
    for (const int length : std::as_const(rows)) {
        const int left = (width() - key.width() * length) / 2;
        for (int at = 0; at < length; ++at) {
            const int column = mirrored ? length - 1 - at : at;
            (*button++)->setGeometry({QPoint(left + column * key.width(), top), key});
        }
        top += key.height();
    }
}

void LetterKeyboard::resizeEvent(QResizeEvent*)
{
    arrange();
}

void LetterKeyboard::focusInEvent(QFocusEvent* event)
{
    if (!m_leaving && !m_buttons.isEmpty())
        m_buttons.value(m_current, m_buttons.first())->setFocus(event->reason());
}

bool LetterKeyboard::focusNextPrevChild(bool next)
{
    // Tab goes on from the keyboard's own place in the form, not from one of its buttons.
    const QScopedValueRollback leaving(m_leaving, true);
    setFocus();
    return QWidget::focusNextPrevChild(next);
}

void LetterKeyboard::keyPressEvent(QKeyEvent* event)
{
    const auto* focused = qobject_cast<TileButton*>(focusWidget());
    const int from = int(m_buttons.indexOf(focused));
    const int key = event->key();
    if (from < 0 || key < Qt::Key_Left || key > Qt::Key_Down ||
        event->modifiers() & Qt::AltModifier) {
        event->ignore();
        return;
    }
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const int count = int(m_buttons.size());
        m_current = (from + ((key == Qt::Key_Left) != runsRightToLeft() ? count - 1 : 1)) % count;
    } else {
        const QPoint wanted =
            focused->pos() + QPoint(0, key == Qt::Key_Up ? -focused->height() : focused->height());
        const auto distance = [wanted](const TileButton* button) {
            return std::pair(std::abs(button->y() - wanted.y()),
                             std::abs(button->x() - wanted.x()));
        };
        const auto nearer = [&](const TileButton* left, const TileButton* right) {
            return distance(left) < distance(right);
        };
        m_current = int(std::min_element(m_buttons.cbegin(), m_buttons.cend(), nearer) -
                        m_buttons.cbegin());
    }
    m_buttons.at(m_current)->setFocus(Qt::TabFocusReason);
}

} // namespace wordhall
