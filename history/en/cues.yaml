format: 2
rules:
  end-of-a-forecast: period-of-a-forecast
classes:
  _FORECAST_FOR: dropped
  _FORESAW: FORESAW
