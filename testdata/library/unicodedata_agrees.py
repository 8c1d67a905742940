import unicodedata

print([ascii(unicodedata.normalize(form, "ﬁé\u0323한")) for form in ("NFC", "NFD", "NFKC", "NFKD")])
print([unicodedata.category(c) for c in "aÉ1 €\u0301"], unicodedata.combining("\u0301"), unicodedata.decimal("٣"))
