#include "practice/practice_log.h"

#include "practice/marking.h"
#include "practice/saved_reports.h"
#include <iterator>

namespace holecard {

PracticeLog::PracticeLog(PracticeReport heading, const QString& person, Store* store)
    : m_report(std::move(heading)),
      m_person(person),
      m_store(store),
      m_notebook(person.toStdString(), m_report.isPitch) {}

PracticeLog::~PracticeLog() {
    finish();
}

void PracticeLog::hear(const Event& event) {
    m_notebook.hear(event);
    markSoon();
}

void PracticeLog::noteCount(const CountAnswer& answer) {
    m_notebook.noteCount(answer);
    markSoon();
}

void PracticeLog::noteCall(Note::Call call) {
    m_notebook.noteCall(call);
    markSoon();
}

const PracticeReport& PracticeLog::finish() {
    m_marking.drop();
    if (!m_unmarked.empty()) {
        add(markNotes(m_unmarked, m_report.rules, m_report.plan), m_unmarked.size());
    }
    return m_report;
}

void PracticeLog::markSoon() {
    std::ranges::move(m_notebook.takeNotes(), std::back_inserter(m_unmarked));
    if (!m_unmarked.empty() && !m_marking.isRunning()) {
        m_marking.start([notes = m_unmarked, rules = m_report.rules,
                         plan = m_report.plan] { return markNotes(notes, rules, plan); },
                        [this, notes = m_unmarked.size()](const PracticeMarks& marks) {
                            add(marks, notes);
                            markSoon();
                        });
    }
}

void PracticeLog::add(const PracticeMarks& marks, std::size_t notes) {
    m_report.marks.add(marks);
    m_report.marks.rounds = m_unmarked.at(notes - 1).round;
    m_unmarked.erase(m_unmarked.begin(), m_unmarked.begin() + static_cast<std::ptrdiff_t>(notes));
    if (m_store != nullptr) {
        saveReport(*m_store, m_person, m_report);
    }
}

} // namespace holecard
