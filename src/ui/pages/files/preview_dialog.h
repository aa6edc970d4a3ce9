#pragma once

#include "storage/stores/preferences.h"
#include "storage/stores/word_source.h"
#include "ui/pages/files/cell_table_model.h"
#include "ui/pages/files/entry_table_model.h"

#include <QDialog>

#include <memory>

class QMimeData;

namespace wordhall {

class ColumnRoleHeader;

namespace Ui {
class PreviewDialog;
}

/// Shows a file or a pasted list as it was read, and lets the user correct the reading.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(Preferences& preferences, QWidget* parent);
    ~PreviewDialog() override;

    /// `use` is the id of the screen that the words are suggested for.
    void previewFile(const WordSource& source, const QString& use);
    /// Starts with what was `copied`, if that is a list. `language` holds unless it names its own.
    void previewPaste(const QMimeData* copied, const QString& language);

    /// The whole list, whichever category the source names.
    const WordList& list() const { return m_list; }
    WordSource source() const;
    QString use() const;

private:
    struct Reading {
        Result<WordList> list;
        QStringList blockedWords;
        QStringList categories;
    };

    void read();
    void showReading(const Reading& reading);
    void showTable(bool needsSplit);
    /// Asks what the judge was unsure of.
    void showQuestion();
    void answer(bool agrees);
    void showCount();

    std::unique_ptr<Ui::PreviewDialog> m_form;
    Preferences& m_preferences;
    EntryTableModel m_entries;
    CellTableModel m_cells;
    ColumnRoleHeader* m_roles;
    /// Empty for a pasted list.
    QString m_path;
    QString m_usualLanguage;
    WordList m_list;
    /// Owns the reading that is under way, so that a newer one drops it.
    std::unique_ptr<QObject> m_reading;
};

} // namespace wordhall
