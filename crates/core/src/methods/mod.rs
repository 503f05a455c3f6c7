//! The searches that can be watched step by step.

named! {
    /// A search that can be watched.
    Method, "method" {
        Bfs = "bfs", Flood = "flood", Rescan = "rescan", Dfs = "dfs", Blocks = "blocks",
        Cheapest = "cheapest", Astar = "astar", Taxicab = "taxicab",
    }
}
