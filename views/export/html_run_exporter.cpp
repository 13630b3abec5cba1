#include "views/export/html_run_exporter.h"

#include "model/core/parallel.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "views/common/theme.h"
#include "views/common/theme_colors.h"
#include "views/export/html_run_page.h"

#include <QJsonArray>
#include <QJsonObject>

namespace meadow {

namespace {

/// Placeholder (U+E000) in shared titles. run.js replaces it with the cell's coordinates.
constexpr QChar coordinatesPlaceholder = u'\uE000';

/// Assigns IDs to keys in insertion order, so that each value is stored once.
template <typename Key>
struct InternTable
{
    template <typename Factory>
    int internValue(const Key &key, Factory makeValue)
    {
        if (const auto it = ids.constFind(key); it != ids.cend())
            return *it;
        values += makeValue();
        return *ids.insert(key, static_cast<int>(values.size() - 1));
    }

    QHash<Key, int> ids;
    QJsonArray values;
};

/// Returns the title of `explanation`, followed by its lines. The first character of a line is its
/// kind for run.js: 'p' for a paragraph, 'c' for code, and 'y' or 'n' for a rule that holds or does
/// not. A tab separates a rule's shorthand from its sentence.
QStringList encodeExplanation(const CellExplanation &explanation)
{
    QStringList lines{explanation.title};
    const auto addLine = [&](QChar kind, const QString &text) {
        if (!text.isEmpty())
            lines += kind + text;
    };
    for (const DecisionExplanation &decision : explanation.decisions) {
        addLine(u'p', decision.introduction);
        addLine(u'c', decision.neighborCounts.join(u' '));
        for (const RuleEvaluation &rule : decision.ruleEvaluations) {
            if (rule.status != RuleEvaluation::Status::NotReached)
                addLine(rule.status == RuleEvaluation::Status::True ? u'y' : u'n',
                        rule.condition + u" → "_s + rule.action + u'\t'
                            + (rule.evaluationText + u' ' + rule.description).trimmed());
        }
        for (const QString &note : decision.notes)
            addLine(u'p', note);
    }
    return lines;
}

class HtmlRunExporter
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HtmlRunExporter)

public:
    /// Appends four IDs per cell: sprite, age or energy text, title and explanation.
    void addCycle(const Transition &transition, const ProgressReporter &progress)
    {
        const SimulationState &state = transition.getCurrentState();
        const int size = state.getSize();
        QByteArray cycleJson = m_cycleJsonChunks.isEmpty() ? "[" : ",\n[";
        QByteArray digitBuffer;
        QHash<quint64, TextIds> textIdsByContext;
        std::vector<std::optional<quint64>> contextKeys(size);
        std::vector<QStringList> uncachedMessages(size);
        for (Position position; position.row < size; ++position.row) {
            progress.reportProgress(0, 1);
            parallelFor(size, [&](int column) {
                const Position cellPosition{position.row, column};
                const std::optional<quint64> contextKey = contextKeys[column] =
                    transition.getExplanationKey(cellPosition);
                if (contextKey && textIdsByContext.contains(*contextKey))
                    return;
                uncachedMessages[column] = encodeExplanation(transition.explainCell(cellPosition));
                if (contextKey)
                    uncachedMessages[column].first().replace(state.formatCellPosition(cellPosition),
                                                             coordinatesPlaceholder);
            });
            for (position.column = 0; position.column < size; ++position.column) {
                const std::optional<quint64> contextKey = contextKeys[position.column];
                const auto it =
                    contextKey ? textIdsByContext.constFind(*contextKey) : textIdsByContext.cend();
                const TextIds textIds = it != textIdsByContext.cend()
                                            ? *it
                                            : internMessages(uncachedMessages[position.column]);
                if (contextKey && it == textIdsByContext.cend())
                    textIdsByContext.insert(*contextKey, textIds);
                for (const int id :
                     {internSprite(state, position), internText(state.formatAttribute(position)),
                      textIds.titleId, textIds.explanationId})
                    cycleJson.append(digitBuffer.setNum(id)).append(',');
            }
        }
        cycleJson.back() = ']';
        m_cycleJsonChunks += cycleJson;
        const PopulationStats stats = state.computePopulationStats();
        for (qsizetype index = 0; index < state.getRules().getLivingTypeIndices().size(); ++index)
            m_populations += static_cast<int>(stats.at(index));
    }

    /// The cycle data is most of the output, so it is written directly to `device` instead of being
    /// copied into the template.
    void writeHtml(const RunConfig &config, int firstCycle, QIODevice &device) const
    {
        const HtmlRunPage page = makeHtmlRunPage(config, {{u"first"_s, firstCycle},
                                                          {u"texts"_s, m_texts.values},
                                                          {u"reasons"_s, m_explanations.values},
                                                          {u"sprites"_s, m_sprites.values},
                                                          {u"populations"_s, m_populations}});
        device.write(page.prefix);
        for (const QByteArray &cycleJson : m_cycleJsonChunks)
            device.write(cycleJson);
        device.write(page.suffix);
    }

private:
    struct TextIds
    {
        int titleId = 0;
        int explanationId = 0;
    };

    TextIds internMessages(const QStringList &messages)
    {
        return {internText(messages.value(0)), internExplanation(messages.mid(1))};
    }

    int internText(const QString &text)
    {
        return m_texts.internValue(text, [&] { return text; });
    }

    int internExplanation(const QStringList &messages)
    {
        return m_explanations.internValue(messages, [&] {
            QJsonArray lineIds;
            for (const QString &message : messages)
                lineIds += internText(message);
            return QJsonValue(lineIds);
        });
    }

    int internSprite(const SimulationState &state, Position position)
    {
        const CellValue cell = state.getCell(position);
        const bool isEdge = state.isEdge(position);
        return m_sprites.internValue({isEdge ? -1 : cell.typeIndex, cell.color}, [&] {
            const CellType &cellType = state.getRules().getCellTypes().at(cell.typeIndex);
            if (isEdge || cellType.isEmpty())
                return QJsonObject{{u"isEdge"_s, isEdge}};
            return QJsonObject{{u"typeIndex"_s, cell.typeIndex},
                               {u"color"_s, QColor(cell.color).name()},
                               {u"light"_s, m_lightColors.ensureContrast(cell.color).name()},
                               {u"dark"_s, m_darkColors.ensureContrast(cell.color).name()}};
        });
    }

    ThemeColors m_lightColors{makeLightPalette()};
    ThemeColors m_darkColors{makeDarkPalette()};
    QJsonArray m_populations; ///< One count per cycle and living type, in cycle-major order.
    InternTable<QString> m_texts;
    InternTable<QStringList> m_explanations;
    InternTable<std::pair<int, Rgb>> m_sprites;
    QByteArrayList m_cycleJsonChunks;
};

} // namespace

void exportRunAsHtml(Timeline &timeline, int firstCycle, int lastCycle, QIODevice &device,
                     const ProgressReporter &progress)
{
    const RunConfig &config = timeline.getConfig();
    if (qint64{config.size} * config.size * (lastCycle - firstCycle + 1) > maxCellsPerHtmlPage)
        throw UserError(
            HtmlRunExporter::tr(
                "A page can hold %L1 squares over all its cycles. Choose fewer cycles, or a smaller world.")
                .arg(maxCellsPerHtmlPage));
    HtmlRunExporter exporter;
    std::shared_ptr<const Transition> transition =
        timeline.computeTransition({firstCycle}, progress);
    for (int cycle = firstCycle; cycle <= lastCycle; ++cycle) {
        if (cycle > firstCycle)
            transition =
                transition->getCurrentState().computeNextTransition(SimulationTime::completeCycle);
        exporter.addCycle(*transition,
                          progress.makeSubReporter(cycle - firstCycle, lastCycle - firstCycle + 1));
    }
    exporter.writeHtml(config, firstCycle, device);
}

} // namespace meadow
