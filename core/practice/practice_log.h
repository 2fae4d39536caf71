#pragma once

#include "coach/background_job.h"
#include "practice/notebook.h"

namespace holecard {

class Store;

/// Keeps the report on a practice while it goes on: it has each round marked on another thread, and saves the result.
class PracticeLog {
public:
    /// `heading` is the report without any marks. With no store, nothing is saved; otherwise it must outlive this.
    PracticeLog(PracticeReport heading, const QString& person, Store* store);
    ~PracticeLog();
    Q_DISABLE_COPY_MOVE(PracticeLog)

    /// As the `Notebook`'s.
    void hear(const Event& event);
    void notePlay(Note::Play play) { m_notebook.notePlay(play); }
    void noteCount(const CountAnswer& answer);
    void noteCall(Note::Call call);

    [[nodiscard]] bool isFor(const QString& person, const Rules& rules, const Training& plan) const {
        return person == m_person && rules == m_report.rules && plan == m_report.plan;
    }
    [[nodiscard]] int roundsSettled() const { return m_notebook.roundsSettled(); }
    /// Marks at once whatever is waiting.
    const PracticeReport& finish();

private:
    void markSoon();
    void add(const PracticeMarks& marks, std::size_t notes);

    PracticeReport m_report;
    QString m_person;
    Store* m_store;
    Notebook m_notebook;
    /// The first of them may be with the job.
    std::vector<Note> m_unmarked;
    BackgroundJob m_marking;
};

} // namespace holecard
