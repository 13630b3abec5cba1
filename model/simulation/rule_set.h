#pragma once

#include "model/core/cell_type.h"
#include "model/core/position.h"
#include "model/simulation/cell_explanation.h"
#include "model/simulation/run_config.h"

#include <QList>
#include <QStringList>

#include <memory>

namespace meadow {

class HugLifeRuleSet;
class AutomatonRuleSet;

enum class Engine { Automaton, HugLife };

/// Base class of both engines' rule sets. Immutable, and therefore thread-safe.
class RuleSet : public std::enable_shared_from_this<RuleSet>
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RuleSet)
    Q_DISABLE_COPY_MOVE(RuleSet)

public:
    struct Metadata
    {
        QString name;  ///< The value for `--rules`.
        QString title; ///< Human-readable title.

        QString sourceText;      ///< Text of the rule file; empty for a rule set defined in C++.
        bool isModified = false; ///< True if no bundled rule set of this name is equivalent.

        bool operator==(const Metadata &) const = default;
    };

    /// Summary of one rule, for lists and filters.
    struct RuleInfo
    {
        int typeIndex = 0;
        QString condition;
        QString description;

        /// Returns the description and the condition, for example "The fox starves. (#R<1)".
        QString formatLabel() const { return description + QLatin1String(" (") + condition + u')'; }
    };

    /// The valid range of a cell type's age or energy.
    struct AttributeRange
    {
        QString name;
        double minimum = 0;
        double maximum = 0;
        double defaultValue = 0;
        bool isInteger = true;
    };

    /// Passes a rule set to code that needs its concrete type, without a downcast.
    class Visitor
    {
    public:
        virtual ~Visitor() = default;
        virtual void visitRuleSet(const AutomatonRuleSet &rules) = 0;
        virtual void visitRuleSet(const HugLifeRuleSet &rules) = 0;
    };

    virtual ~RuleSet() = default;

    const Metadata &getMetadata() const { return m_metadata; }
    /// Returns the translated title, with a prefix if the rules are modified.
    QString getDisplayTitle() const;

    const QList<CellType> &getCellTypes() const { return m_cellTypes; }
    /// Returns the indices into getCellTypes() of the types that PopulationStats counts.
    const QList<int> &getLivingTypeIndices() const { return m_livingTypeIndices; }
    int getEmptyTypeIndex() const { return m_emptyTypeIndex; }
    /// Returns the index of the cell type with `symbol`, or -1 if there is none.
    int findTypeIndex(char symbol) const;

    /// Returns the cell's type name and attribute, for example "Fox, age 2".
    QString describeCell(const CellAppearance &appearance) const;

    /// Returns the creature's type name and id, for example "plip 12".
    QString formatCreatureName(int typeIndex, qint64 creatureId) const;

    /// Returns the engine. Use it only to select a strategy or to compare two rule sets; otherwise
    /// query a capability such as hasTics().
    virtual Engine getEngine() const = 0;
    /// Returns whether `other` has the same engine, so that its states, edits and times are
    /// compatible with this rule set.
    bool hasSameEngine(const RuleSet &other) const { return getEngine() == other.getEngine(); }
    virtual CoordinateSystem getCoordinateSystem() const = 0;
    /// Returns whether a cycle consists of tics, in each of which one creature acts.
    virtual bool hasTics() const { return false; }
    /// Returns whether the cell is part of a border that is always empty.
    virtual bool isEdge(Position /*position*/, int /*size*/) const { return false; }
    /// Returns the names of the metrics that PopulationStats holds per living type. The first is
    /// the population.
    virtual QStringList getMetricNames() const = 0;
    /// Returns the rules of all cell types, in order. An index into this list is a rule id.
    virtual QList<RuleInfo> listRules() const = 0;
    /// Returns `attributeText` with the attribute's name, for example "age 2" for "2".
    virtual QString describeAttribute(const QString &attributeText) const = 0;
    /// Returns the label of the export option that includes attributes, for example "With ages".
    virtual QString getAttributeOptionText() const = 0;
    /// Returns the valid age or energy range of `typeIndex`, or nullopt if the type has neither
    /// attribute.
    virtual std::optional<AttributeRange> getAttributeRange(int typeIndex) const = 0;
    /// Returns the name of the student's class for the cell type.
    virtual QString getClassName(int typeIndex) const;
    /// Returns the default densities, or an empty map if the rules define their own random
    /// initialization.
    virtual Densities getDefaultDensities() const { return {}; }
    virtual void acceptVisitor(Visitor &visitor) const = 0;

protected:
    /// `cellTypes` must contain exactly one empty type.
    RuleSet(Metadata metadata, QList<CellType> cellTypes);

private:
    friend struct RunConfig;

    /// Returns a random initial state, or an empty grid if `config` has an explicit initial state.
    virtual std::shared_ptr<SimulationState> makeState(const RunConfig &config) const = 0;

    Metadata m_metadata;
    QList<CellType> m_cellTypes;
    QList<int> m_livingTypeIndices;
    int m_emptyTypeIndex = 0;
};

/// Downcasts `rules` to `ConcreteRuleSet`. Throws std::bad_cast if `rules` has another type.
template <typename ConcreteRuleSet>
std::shared_ptr<const ConcreteRuleSet> requireRuleSet(const std::shared_ptr<const RuleSet> &rules)
{
    return {rules, &dynamic_cast<const ConcreteRuleSet &>(*rules)};
}

} // namespace meadow
