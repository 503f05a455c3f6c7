//! The one sort. The standard ones are faster, but each use of them adds some 10 kB to the page.

use alloc::{collections::BinaryHeap, vec::Vec};

pub(crate) fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    if items.is_sorted() { items } else { BinaryHeap::from(items).into_sorted_vec() }
}
