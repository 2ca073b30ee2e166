<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="paper">#F6F1E7</color>
    <color name="felt">#23493C</color>
    <bool name="is_day">true</bool>
</resources>
