<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android" android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#b98c4e" android:pathData="M37 32h34a8 8 0 0 1 8 8v32a8 8 0 0 1-8 8H37a8 8 0 0 1-8-8V40a8 8 0 0 1 8-8z"/>
    <path android:fillColor="#f2dcae" android:pathData="M37 28h34a8 8 0 0 1 8 8v32a8 8 0 0 1-8 8H37a8 8 0 0 1-8-8V36a8 8 0 0 1 8-8z"/>
    <path android:fillColor="#33230f" android:pathData="M39 38h28v9h-2l-2-5h-7v20l4 1v2H46v-2l4-1V42h-7l-2 5h-2zM69 63h2.5v8H69z"/>
</vector>
