"""Deals, rules, history, packs, the coach and saves. Nothing here touches hardware."""
