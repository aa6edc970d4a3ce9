#pragma once

#include "formats/word_list_reader.h"

#include <QWidget>

#include <memory>

namespace wordhall {

namespace Ui {
class ReadingBar;
}

/// The choices of how to read a list. Each shows what was judged until the user changes it.
class ReadingBar : public QWidget {
    Q_OBJECT

public:
    explicit ReadingBar(QWidget* parent = nullptr);
    ~ReadingBar() override;

    static QString layoutTitle(Layout layout);

    const ReadOptions& options() const { return m_options; }
    /// Starts from earlier choices. Pasted text has no encoding to choose.
    void setUp(const ReadOptions& options, bool isFile);
    void showReading(const WordList& list);
    /// For a file that could not be read, which another choice may yet open.
    void showFailure();

    void chooseColumns(const QList<ColumnRole>& roles);
    void chooseLayout(Layout layout);
    void mendRow(const QString& row, const RowMend& mend);
    /// Answers for all the rows that the judge was unsure of.
    void settleRows(const QStringList& rows, bool areEntries);
    /// For when the text has changed.
    void forgetColumns() { m_options.choices.columns.clear(); }

signals:
    void changed();

private:
    void askForSeparator();
    std::unique_ptr<Ui::ReadingBar> m_form;
    ReadOptions m_options;
    bool m_isFile = true;
};

} // namespace wordhall
