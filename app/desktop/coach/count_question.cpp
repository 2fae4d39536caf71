#include "desktop/coach/count_question.h"

#include "common/counting_words.h"
#include "common/punctuation.h"

#include <QFormLayout>
#include <QLineEdit>

namespace holecard {

CountQuestion::CountQuestion(const CountingMethod& method, const TableView& table, QWidget& felt)
    : Sheet(tr("What Is the Count?"), &felt, &felt),
      m_method(method),
      m_stock(stockOf(table.rules)),
      m_shoe(table.shoe) {
    auto* row = new QHBoxLayout;
    row->addStretch();
    const auto add = [&](const QString& name, const QString& label, bool isAsked) {
        QLineEdit* field = makeAnswerField(name, this);
        field->setVisible(isAsked);
        if (isAsked) {
            QFormLayout* form = makeForm();
            form->setRowWrapPolicy(QFormLayout::WrapAllRows);
            whenScaled(*form, [form] { form->setVerticalSpacing(px(2)); });
            addField(*form, label, field);
            setWidth(*field, 118);
            row->addLayout(form);
        }
        return field;
    };
    m_running = add("running", tr("Running count"), true);
    m_true = add("true", tr("True count"), method.hasTrueCount());
    m_aces = add("aces", tr("Aces seen"), method.countsAcesAside);
    m_true->setPlaceholderText(tr("Optional"));
    m_aces->setPlaceholderText(tr("Optional"));
    row->addStretch();
    body().addLayout(row);
    body().setAlignment(Qt::AlignVCenter);
    addCancelButton(tr("Skip"));
    addButton("check", tr("Check"), [this] { check(); }, true);
    m_running->setFocus();
}

void CountQuestion::check() {
    const auto isUnreadable = [](const QLineEdit* field) {
        return !field->text().isEmpty() && !typedNumber(field->text());
    };
    const std::optional<double> running = typedNumber(m_running->text());
    if (!running || isUnreadable(m_true) || isUnreadable(m_aces)) {
        showProblem(tr("Type a number, such as 3 or -2."));
        return;
    }
    const CountAnswer answer{
        .running = *running, .trueCount = typedNumber(m_true->text()), .acesSeen = typedNumber(m_aces->text())};
    Q_EMIT answered(answer, remarkOn(answer));
    accept();
}

Remark CountQuestion::remarkOn(const CountAnswer& answer) const {
    // The workings go by an estimate of the decks, unless only the exact cards give the player's answer.
    const Counter counter(m_method.byEye(), m_stock);
    const CountReading byEye = counter.read(m_shoe);
    const CountReading exact = Counter(m_method, m_stock).read(m_shoe);
    const CountReading& reading =
        answer.trueCount == exact.forPlays && exact.forPlays != byEye.forPlays ? exact : byEye;
    const std::optional<WrongCount> fault = faultIn(answer, m_method, m_stock, m_shoe);
    const QStringList wrongs{tr("No: the running count is %1."),
                             tr("The running count is %1, but your true count is wrong."),
                             tr("The running count is %1, but your count of aces is wrong.")};
    const QString verdict = fault ? wrongs.at(static_cast<int>(fault->part)) : tr("Right: the running count is %1.");
    const QString workings =
        sentences({m_method.hasTrueCount() ? divisionText(m_method, counter.pivot(), reading) : QString(),
                   m_method.countsAcesAside ? tr("Aces seen: %1.").arg(reading.acesSeen) : QString()});
    // On a line of their own, since the verdict ends with a number and they begin with one.
    return {.text = (verdict.arg(runningCountText(reading.running)) + u'\n' + workings).trimmed(),
            .tone = fault ? Remark::Tone::Mistake : Remark::Tone::Advice};
}

} // namespace holecard
