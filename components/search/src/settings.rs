//! The `skill-search` section.

use serde_json::json;
use skillbox_sdk::budget::Budget;
use skillbox_sdk::section::Section;

/// Enough for a hundred nested skills.
const AUTO: Budget = Budget { total: None, added: Some(20_000) };

#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub budget: Budget,
    pub subagent_budget: Option<u32>,
    pub counts_loads: bool,
}

impl Settings {
    pub fn read(section: &mut Section) -> Self {
        let budget = match section.integer_or("catalogBudget", 0, &["auto", "none"]) {
            Some(total) => Budget { total: Some(total), added: None },
            None if section.is_word("catalogBudget", "none") => Budget::default(),
            None => AUTO,
        };
        let subagent_budget = section.integer("subagentBudget", 0);
        Self { budget, subagent_budget, counts_loads: section.boolean("countLoads", true) }
    }

    pub fn to_json(self) -> String {
        let word = if self.budget == AUTO { "auto" } else { "none" };
        let budget = self.budget.total.map_or(json!(word), |total| json!(total));
        json!({ "catalogBudget": budget, "subagentBudget": self.subagent_budget, "countLoads": self.counts_loads })
            .to_string()
    }

    pub fn budget_for(self, is_subagent: bool) -> Budget {
        let limits = [self.budget.total, self.subagent_budget.filter(|_| is_subagent)];
        Budget { total: limits.into_iter().flatten().min(), ..self.budget }
    }
}
